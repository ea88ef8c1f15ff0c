## Every page

skip-to-content = Aller au contenu
nav-label = Menu principal
nav-upload = Publier
nav-editor = Éditeur
nav-scenarios = Scénarios
my-files = Mes fichiers
help = Aide
other-language = English
copy = Copier
copy-this = Copier : { $subject }
copied = Copié
date = { $day }/{ $month }/{ $year } à { $time } UTC
unnamed-log = Sudoku du { $day }/{ $month }/{ $year }
back-home = Revenir à l’accueil
go-back-to-form = Revenez à la page précédente pour retrouver ce que vous aviez saisi.
older = Voir les plus anciens
cancel = Annuler
kind-sudoku = Résolution de sudoku
kind-scenario = Scénario

## The upload form

home-title = Vos sudokus en images, vos scénarios sur Discord
home-lead = Tout est vérifié, et vos liens ne cassent jamais. Aucun compte à créer.
home-has-file = Publier un fichier
    .how = Une résolution, un scénario ou une histoire Twine
home-errands = Que venez-vous faire ?
home-stuck = Débloquer un sudoku
    .how = À partir d’une capture d’écran, d’une photo ou d’une grille collée
home-learn = Apprendre une technique
    .how = Des leçons, des exercices et des fiches à imprimer
home-write = Écrire une aventure
    .how = En remplissant des fiches, sans code à apprendre
home-play = Jouer à un scénario
home-sudoku = Expliquer un sudoku sur un forum
home-sudoku-text = Dessinez une déduction ou laissez Pasapas rédiger la résolution : une image par étape, prête à coller dans un message.
example-picture = Une étape d’une résolution : la grille et un commentaire
home-scenario = Un scénario pour JDR-Bot
home-scenario-text = Écrivez votre aventure en y jouant, en solo ou à plusieurs. Sachez tout de suite si elle peut être gagnée, puis lancez-la sur Discord.
home-story = La tempête se lève et le phare est éteint. Au large, la Marie-Jeanne cherche la passe.
    .look = 🔍 Fouiller la barque
    .go = 🏠 La cabane
example-map = La carte du scénario : sept salles, deux portes fermées, une victoire et une défaite
load-sudoku = Charger une résolution d’exemple
load-scenario = Ouvrir un exemple
open-editor = Ouvrir l’éditeur
learn-format = Apprendre le format
upload-title = Publier un fichier
edit-title = Modifier « { $subject } »
edit-lead = Corrigez le texte ou choisissez un autre fichier. Les versions précédentes restent disponibles.
stranded-text = Votre texte n’est pas perdu : il est ci-dessous, et vous pouvez le publier comme un nouveau fichier, sous le nom et sur l’étagère de votre choix.
stranded-draft = Votre brouillon est toujours dans ce navigateur. Vous pouvez le poursuivre, puis le publier comme un nouveau scénario. Les images et les sons déjà publiés seront à joindre de nouveau.
stranded-open = Reprendre le brouillon comme nouveau scénario
choose-file = Choisissez un fichier ou un ZIP, ou déposez-le ici
paste-text = Ou collez votre texte
edit-text = Ou modifiez le texte ici
name = Nom (facultatif)
name-hint = Par défaut, celui du fichier ou le titre.
shelf = Étagère (facultatif)
shelf-hint = Pour réunir les scénarios de votre communauté, et y écrire à plusieurs.
shelf-nearest = Vouliez-vous dire « { $subject } » ?
shelf-make = Créer l’étagère « { $subject } »
password = Mot de passe de publication
force = Publier malgré les erreurs : le bot le chargera tel quel
publish = Vérifier et publier
text-of-file = Ce texte est celui de « { $subject } ».
set-aside = Ce que vous aviez saisi
set-aside-hint = Ce texte reste ici pour que vous puissiez le copier. Il ne sera pas publié.
start-with-new-key = Je ne l’ai pas : publier avec une nouvelle clé, à part de mes anciens fichiers
replace-same-name = Un scénario porte déjà ce nom, à l’adresse { $subject }. Ce texte en deviendrait la nouvelle version.
replace-former-name = Ce nom est l’ancien nom du scénario qui se trouve maintenant à l’adresse { $subject }. Ce texte en deviendrait la nouvelle version.
replace-others-work = Quelqu’un d’autre a publié ce scénario après vous. Si votre fichier est plus ancien, les modifications de cette personne seront effacées.
replace-open-online = Modifier plutôt la version en ligne
replace-changes = Ce que votre fichier changerait
replace-working-game = Ce texte contient des erreurs, alors que le jeu en ligne n’en a pas. Le bot le chargerait à sa place dès la prochaine partie, et les joueurs risqueraient de rester bloqués.
replace-keeps-revision = La version { $subject } resterait dans son historique, d’où vous pourriez la restaurer.
replace-confirm = Oui, le remplacer
replace-or-rename = Ou donnez-lui un autre nom ci-dessous.
replace-or-mend = Ou corrigez d’abord le texte ci-dessous.

## Diagnostics

severity-error = Erreur
severity-warning = Avertissement
severity-note = Remarque
line-number = Ligne { $subject }
finding-count = { $count ->
    [one] { $count } point à regarder
   *[other] { $count } points à regarder
 }
file-accepted = { $subject } : accepté
file-refused = { $subject } : refusé

## The key

published = « { $subject } » est en ligne.
your-key = Votre clé
keep-key = Gardez votre clé
keep-key-text = Elle remplace un compte : c’est elle qui permet de modifier ou de supprimer vos fichiers. Mettez-la en lieu sûr et ne la donnez à personne. Une fois cette page passée, ce navigateur s’en souviendra, mais elle ne sera plus jamais affichée.
key-kept = J’ai gardé ma clé, continuer
key-download = Télécharger
key-file-name = cle-pasapas.txt
key-file-text = La ligne ci-dessus est votre clé Pasapas. Saisissez-la sur { $subject } pour modifier ou supprimer vos fichiers. Ne la donnez à personne.
new-key = Votre nouvelle clé
keep-new-key = Gardez votre nouvelle clé
old-key-still-good = Votre ancienne clé reste valable tant que vous n’avez pas confirmé.
new-key-kept = Je l’ai gardée, remplacer l’ancienne
key-not-kept = Vous n’avez pas encore confirmé avoir gardé votre clé.
key-not-replaced = Votre clé n’est pas encore remplacée : l’ancienne fonctionne tant que vous n’avez pas confirmé la nouvelle.
key-see = Voir la clé
done-replaced = Votre clé est remplacée. Saisissez la nouvelle sur vos autres appareils.
my-key = Ma clé
key-here = Ce navigateur connaît votre clé. Sur un autre appareil, saisissez-la sur cette même page.
key-enter = Vous avez déjà publié depuis un autre appareil ? Saisissez la clé reçue à votre première publication.
key-use = Utiliser cette clé
key-replace = Ma clé est perdue ou quelqu’un la connaît
key-replace-text = Vous recevrez une nouvelle clé pour les mêmes fichiers. L’ancienne cessera de fonctionner, sur tous vos appareils, quand vous aurez confirmé avoir gardé la nouvelle.
key-replace-now = Remplacer ma clé
key-change = Changer de clé ou quitter cet appareil
key-change-text = Assurez-vous d’avoir gardé la clé actuelle : sans elle, vous ne pourrez plus modifier ces fichiers.
other-key = Une autre clé
key-forget = Oublier ma clé sur cet appareil
key-forget-old = Oublier l’ancienne clé sur cet appareil

## My files

no-files = Vous n’avez encore aucun fichier ici.
my-shelves = Mes étagères
download-all = Tout télécharger (ZIP)
download-original = Télécharger l’original
edit = Modifier
revisions = Historique
revisions-of = Historique de « { $subject } »
revision-number = Version { $subject }
document-id = Identifiant : { $subject }
restore-lead = Restaurer une version la publie de nouveau : rien n’est effacé.
restore = Restaurer
restore-title = Restaurer la version { $subject }
current = Actuelle
has-errors-badge = Contient des erreurs
delete = Supprimer
delete-title = Supprimer « { $subject } » ?
delete-sudoku = Toutes ses versions seront effacées, et ses images disparaîtront des messages qui les affichent.
delete-scenario = Toutes ses versions seront effacées, avec ses images et ses sons, et le bot ne le trouvera plus.
name-stays = Son nom vous reste réservé.
name-will-close = Plus personne ne pourra publier sous ce nom.
delete-for-good = Supprimer définitivement
done-deleted = Le fichier a été supprimé.
rename = Renommer
rename-or-move = Renommer ou déplacer
rename-title = Renommer « { $subject } »
rename-warning = Le bot ne connaîtra que le nouveau nom
rename-warning-text = Il ne trouvera plus « { $subject } » par son nom. Prévenez vos joueurs, et si le scénario change d’étagère, indiquez la nouvelle au bot. En revanche, tous les liens déjà donnés continueront de fonctionner.
rename-name = Nom
rename-hint-scenario = C’est celui qu’on donne au bot. Le titre, lui, se change dans le texte.
rename-hint-sudoku = Il sert à la retrouver dans « Mes fichiers ». Ses adresses ne changent pas.
move-hint = Laissez vide pour l’étagère commune. Pour écrire à plusieurs, créez la vôtre en lui donnant un nom : ses membres pourront modifier ce scénario et lire son historique. Ceux de l’étagère qu’il quitte ne le pourront plus.
former-addresses = Anciennes adresses, qui fonctionnent toujours
done-renamed = Ce scénario est maintenant à l’adresse { $subject }. Les anciens liens fonctionnent toujours.
admin-title = Publications récentes
admin-key = Clé d’administration
admin-leave = Quitter l’administration
admin-empty = Rien n’a encore été publié.
admin-search-label = Un titre, un nom, une étagère, un identifiant ou un lien
admin-search = Rechercher
admin-no-match = Aucun fichier ne correspond.
admin-remove = Retirer du site

## A document's page

see-text = Voir le texte
old-revision = Ceci est une ancienne version.
see-latest = Voir la plus récente
sudoku-created = Votre résolution est en ligne.
sudoku-updated = La nouvelle version est en ligne. Les images déjà postées restent telles quelles : copiez les nouveaux liens pour les remplacer.
sudoku-unchanged = Ce texte est identique à la version actuelle : rien n’a changé.
scenario-created = Votre scénario est en ligne.
scenario-updated = La nouvelle version est en ligne : c’est elle que le bot chargera à la prochaine partie.
scenario-unchanged = Ce texte est identique à la version actuelle : rien n’a changé.
scenario-updated-as-yaml = La nouvelle version est en ligne, à sa propre adresse en .yaml : pour y jouer, utilisez l’adresse complète ci-dessous.
older-txt-still-served = { $subject } contient toujours la version { $number }, la dernière en .txt. C’est elle que le bot charge à cette adresse, ou quand on ne lui donne que le nom.
older-yaml-still-served = { $subject } contient toujours la version { $number }, la dernière en YAML. C’est elle que le bot charge à cette adresse.

## The viewer

starting-position = Position de départ
step-number = Étape { $subject }
step-count = { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
 }
step-controls = Parcourir les étapes
step-slider = Étape
go-first = Première étape
go-previous = Étape précédente
go-next = Étape suivante
go-last = Dernière étape
go-previous-comment = Commentaire précédent
go-comment = Commentaire suivant
viewer-offline = Le serveur ne répond pas. Les autres étapes s’afficheront dès son retour.
picture-failed = L’image de cette étape n’a pas pu être chargée.
retry = Réessayer
try-from-here = Essayer à partir d’ici
chain-title = Lien par lien
chain-previous = Précédent
chain-next = Lien suivant
chain-share = Mettre cette chaîne dans un message
autoplay = Lecture auto
first-mistake = La première erreur est à l’étape { $subject }.
show-true-digit = Montrer le bon chiffre
logic-solved = La grille est résolue, sans aucune erreur.
logic-solutions-0 = Cette grille n’a aucune solution.
logic-solutions-1 = Aucune erreur jusqu’ici ; la grille n’est pas terminée.
logic-solutions-2 = Cette grille a plusieurs solutions : les erreurs ne sont pas recherchées.

## Sharing

share-step = Partager l’étape { $subject }
syntax-bbcode = BBCode (phpBB, XenForo)
syntax-markdown = Markdown (Discourse)
syntax-html = HTML
syntax-url = Adresse seule (Discord)
picture-large = Image deux fois plus grande
picture-bare = Grille seule
position-as-text = La position en texte
position-characters = 81 caractères
position-grid = Grille
position-candidates = Grille avec les candidats, pour un forum
position-hodoku = Ligne pour HoDoKu
position-sudokuwiki = Lien SudokuWiki
continue-from-here = Continuer à partir d’ici
share-many = Partager plusieurs étapes
walkthrough-text = Un message prêt à coller : le départ, chaque déduction ou commentaire, et la fin.
walkthrough = Toute la résolution
range-text = Ou un passage, en images, en GIF animé ou en ZIP :
from-step = De l’étape
to-step = À l’étape
prepare = Préparer
share-title = Partager « { $subject } »
back-to-steps = Revenir aux étapes
range-cut = Un message, un GIF ou un ZIP s’arrête à { $count } images. Pour la suite, choisissez un autre passage.
forum = Où publier ?
forum-phpbb = phpBB (BBCode)
forum-xenforo = XenForo (BBCode)
forum-discourse = Discourse (Markdown)
forum-discord = Discord
forum-website = Site ou blog (HTML)
every-step = Une image par étape
grid-alone = Grille seule, commentaire en texte
chains-as = Chaînes longues
    .reasons = Image et raisons numérotées
    .gif = GIF et raisons numérotées
    .links = Une image par lien
    .picture = Image seule
link-of-step = Étape { $step }, lien { $link }
post-count = { $count ->
    [one] Un message à coller
   *[other] { $count } messages à coller, dans l’ordre
 }
post-number = Message { $subject }
picture-count = { $count ->
    [one] { $count } image
   *[other] { $count } images
 }
download-gif = Télécharger le GIF
animation-title = GIF animé
speed-slow = Lent
speed-normal = Normal
speed-fast = Rapide
other-speeds = Son adresse, en trois vitesses
see-animation = Voir l’animation
download-zip = Télécharger les images (ZIP)

## The editor

editor-title = Écrire une résolution
switch-to-workshop = Atelier de scénario
editor-no-script = Sans JavaScript, la grille ne s’affiche pas, mais vous pouvez écrire le texte et le publier.
editor-board = Grille
editor-mode = Effet du prochain chiffre
mode-given = Donné
mode-add = Ajouter
mode-remove = Supprimer
mode-red = Rouge
mode-blue = Bleu
mode-green = Vert
mode-black = Noir
mode-plus = Signe +
mode-minus = Signe −
mode-place = Placer
mode-strike = Barrer
mode-ring = Entourer
mode-chain = Chaîne
mode-pencil = Crayon
mode-mark = Marque
editor-deductions = Déductions
editor-actions = Marques et couleurs
editor-shade-row = Teinter la ligne
editor-shade-column = la colonne
editor-shade-box = la région
editor-switch-link = Lien fort/faible
editor-target = Ce que le doigt sélectionne
target-cells = Cases
target-borders = Frontières
target-corners = Coins
editor-several = Plusieurs cases
editor-erase = Gommer
editor-step-open = Étape { $subject }, en cours
editor-comment = Commentaire
editor-comment-waiting = Chargement en cours…
editor-technique = Technique
editor-finish = Terminer l’étape
editor-delete-step = Supprimer l’étape
editor-steps = Étapes
editor-how = Comment faire ?
editor-how-deduction = Sélectionnez une case, ou plusieurs en glissant, avec Maj ou avec « Plusieurs cases ». Choisissez un outil, puis un chiffre ; refaites le même geste pour l’enlever. Tout s’ajoute à la même image jusqu’à « Terminer l’étape ». Touchez une étape de la liste pour la retoucher.
editor-how-chain = Avec « Chaîne », touchez les candidats l’un après l’autre : les liens sont tour à tour forts et faibles. Pour un groupe, sélectionnez ses cases, puis tapez son chiffre.
editor-how-marks = Une marque de choix dit qu’un chiffre est dans l’une des cases qu’elle touche. Dans « Marques et couleurs », choisissez « Frontières » ou « Coins », touchez l’endroit voulu, puis le chiffre. Chaque marque forme une étape, que vous pouvez commenter. Les signes + et − et les couleurs ont le sens que vous leur donnez.
    .short = Pour une marque de choix : « Frontières », touchez entre deux cases, puis le chiffre.
editor-how-keys = Au clavier, les flèches passent de case en case. Avec Maj, elles étendent la sélection ou, dans « Marques et couleurs », s’arrêtent sur les frontières et les coins. Entrée passe au commentaire puis termine l’étape, Ctrl+Z annule, Ctrl+Y rétablit.
editor-offline = Le serveur ne répond pas. Rien n’est perdu : la grille se mettra à jour dès son retour.
refusal-given = Cette case contient un chiffre donné. Dans l’éditeur, l’outil « Donné » sert à corriger la grille de départ.
refusal-not-a-cell = Cet outil s’applique à une case, pas à une frontière ni à un coin.
refusal-not-a-mark = Une marque s’écrit entre les cases où son chiffre peut aller. Touchez une frontière ou un coin, à l’intérieur d’une région.
refusal-mark-is-settled = Les chiffres déjà placés ne laissent aucune place à cette marque.
refusal-no-such-candidate = Ce candidat n’est pas dans cette case.
refusal-no-link = Cette étape n’a pas encore de lien. Choisissez « Chaîne », puis touchez deux candidats.
refusal-no-step = Choisissez d’abord une étape dans la liste.
refusal-nothing-changes = Cela ne changerait rien ici.
refusal-placed-with-a-proof = Une étape précédente prouve le chiffre de cette case. Choisissez-la dans la liste pour la modifier.
refusal-sees-its-digit = Vous avez déjà placé ce chiffre dans cette ligne, cette colonne ou cette région.
refusal-unreadable = Impossible d’écrire cela dans le texte. S’il contient une erreur, corrigez-la d’abord : elle est signalée sous le texte.
try-no-script = Cette page a besoin de JavaScript.
try-check = Vérifier
try-pencil-all = Noter les candidats
try-restart = Recommencer
try-restart-confirm = Recommencer, sans ce que vous avez ajouté ?
try-right-so-far = Tout est juste jusqu’ici.
try-wrong-digit = Le chiffre placé en { $subject } est faux.
try-lost-candidate = Le bon chiffre manque parmi les candidats de { $subject }.
next-move = Coup suivant
ask = Comment me débloquer ?
ask-lead = Apportez votre grille telle qu’elle est. Pasapas y cherche un chiffre faux, puis montre le plus court chemin vers le suivant.
ask-unread = Ce texte n’est pas lisible en l’état. Corrigez-le ci-dessous, puis reposez la question.
ask-type = Plutôt saisir la grille
ask-another = Une autre grille
bring-paste = Collez une grille ici
    .briefly = Un message entier, 81 caractères ou un lien
    .forms = Un message de forum entier, 81 caractères, une grille avec ou sans candidats, ou un lien SudokuWiki ou sudoku.coach
bring-type = Ou saisissez-la case après case : 0, un point ou une espace laisse la case vide.
editor-blank = Case vide
editor-grid-done = Terminé
answer-wrong = { $count ->
        [one] Un chiffre est faux
       *[other] { $count } chiffres sont faux
    } : { $digits }.
answer-take-back = Retirer { $count ->
        [one] { $digits }
       *[other] ces chiffres
    } et continuer
answer-suspects = L’un des chiffres en rouge est sans doute faux.
    .advice = Sans l’un d’eux, la grille a une solution, et une seule. Retirez celui qui ne figure pas dans l’énoncé. Si vous collez la grille de départ au-dessus de celle-ci, Pasapas saura lequel c’est.
answer-no-solution = Cette grille n’a pas de solution, et retirer un seul chiffre n’y suffit pas.
    .advice = Comparez-la avec l’énoncé : un chiffre est peut-être mal recopié, ou plusieurs sont faux. Si vous collez la grille de départ au-dessus de la vôtre, Pasapas saura désigner chaque chiffre faux.
answer-why-it-fails = Pourquoi cette grille ne peut pas aboutir
answer-fails-far-on = Aucune règle n’est encore enfreinte, et les placements immédiats ne mènent à aucun conflit : l’impasse n’apparaît que bien plus loin.
answer-lost-candidate = Un candidat nécessaire a été effacé en { $subject }.
    .action = Recalculer les candidats et continuer
answer-several = Cette grille a plusieurs solutions.
    .advice = Il manque sans doute un chiffre donné : comparez la grille avec l’énoncé.
answer-stuck = Aucun chiffre faux n’a été trouvé, mais aucune des techniques que connaît Pasapas ne permet d’en placer un de plus.
answer-next-digit = Et le chiffre suivant ?
answer-jotting = À noter
answer-read-as-notes = Vos petits chiffres sont lus comme de simples notes : l’explication ne s’appuie pas dessus.
    .action = Les lire comme des notes
answer-read-as-candidates = Vos petits chiffres sont lus comme des candidats : une case ne peut pas en recevoir d’autre.
    .action = Ce sont tous les candidats possibles
answer-read-as-ignore = Vos petits chiffres sont ignorés.
    .action = Les ignorer
answer-post = La réponse, prête à poster
answer-coordinates = Nom des cases
answer-post-heading = Pour vous débloquer
answer-legend = { $cell } désigne la case de la ligne 2 et de la colonne 6.
after-a-name = {"\u00A0"}: { $line }
answer-publish = Publier avec les images
    .why = Pour un message illustré de ces images, publiez d’abord la réponse.
answer-open-editor = Ouvrir dans l’éditeur
    .why = L’éditeur permet de corriger la grille, puis de reposer la question.
reading-label = Petits chiffres
reading-notes = Simples notes
reading-candidates = Tous les candidats
reading-ignore = Les effacer
try-wrong-note = Une note est fausse en { $subject }. Les indices ne s’appuient pas sur vos notes.
try-wrong-mark = La marque du { $digit } près de { $cell } est fausse : ce chiffre n’est dans aucune des cases que touchent ses marques.
try-mark-advice = Touchez le trait entre deux cases d’une région, ou le coin entre quatre, puis le chiffre qui va dans l’une d’elles. Le même geste l’efface.
keep-as-comments = { $count ->
        [one] Garder cette ligne en commentaire
       *[other] Garder ces lignes en commentaires
    }
kept-as-comments = Les lignes illisibles sont devenues des commentaires, et le texte n’a plus d’erreur.
range-of-steps = Les étapes de cette résolution vont de 0 à { $subject }.
selection-offline = Le serveur ne répond pas. Le message sera mis à jour dès qu’il répondra.
discourse-new-account = Sur Discourse, un nouveau compte ne peut poster qu’une image et deux liens.
    .link = Postez plutôt le GIF.
scan-title = Lire une grille sur une image
scan-choose = Capture d’écran ou photo…
    .or = Vous pouvez aussi coller ou déposer une image.
scan-send = Lire la grille
scan-preparing = Préparation de l’image…
scan-reading = Lecture de la grille…
scan-unreadable = Ce navigateur ne reconnaît pas ce fichier comme une image. S’il s’agit d’une photo HEIC prise avec un iPhone, faites-en une capture d’écran, ou enregistrez-la en JPEG.
scan-no-storage = Ce navigateur refuse de garder l’image. Autorisez ce site à stocker des données, puis réessayez.
scan-offline = Le serveur ne répond pas. L’envoi reprendra dès qu’il répondra.
scan-no-doubt = Aucune case ne semble douteuse, mais comparez tout de même les deux grilles.
scan-how-to-correct = Touchez une case pour la confirmer ou la corriger.
scan-misframed = Cette lecture est très incertaine : la grille est sans doute mal cadrée, ou floue.
scan-doubts = { $count ->
        [one] Une case douteuse est marquée
       *[other] { $count } cases douteuses sont marquées
    } d’un « ? ».
scan-checked = Toutes les cases douteuses ont été vérifiées.
scan-doubtful = douteuse
scan-check-cells = Cases à vérifier : { $cells }.
scan-legend = Les chiffres donnés sont en gras, les vôtres en bleu. Les notes manuscrites ne sont pas reprises.
scan-straightened = La grille de votre image, redressée
scan-original = Votre image
scan-read = Ce qui a été lu
scan-correct-as-text = Si un chiffre a été mal lu, corrigez-le ici
    .send = Demander avec cette grille corrigée
scan-corners = La grille est mal cadrée ?
    .how = Faites glisser chaque poignée sur un coin de la grille.
    .read = Lire cette grille
scan-corner = Coin { $subject }
scan-not-kept = L’image est lue, puis oubliée : le serveur n’en garde aucune copie.
scan-kind-given = Chiffre donné
scan-kind-placed = Mon chiffre
scan-kind-small = Petits chiffres
scan-is-right = C’est bon
write-walkthrough = Rédiger la résolution
style-label = Expliquer
style-candidates = Avec les candidats
style-hand = Avec des marques de choix
hint-ask-technique = Quelle technique ?
hint-ask-move = Quel coup ?
hint-play = Jouer ce coup
hint-place = Regardez { $place }.
hint-technique = Regardez { $place }. Technique : { $name }.
hint-move = { $name }. { $why }
editor-find = Chercher une technique ici…
editor-coordinates = Notation…
offers-found = Cette technique s’applique ici
offers-none = Cette technique ne donne rien ici.
offers-proof = Ce motif prouve votre conclusion
offers-take = Utiliser
refusal-solved = La grille est déjà résolue.
refusal-stuck = Aucune des techniques connues de Pasapas ne permet d’aller plus loin.
refusal-unexplainable = Impossible d’expliquer cette grille. { $subject }
hardest-technique = Technique la plus difficile que demande cette grille :
step-run = Étapes { $first } à { $last }
run-of-singles = Singletons, dans l’ordre : { $subject }
all-techniques = Toutes les techniques
help-techniques = Techniques de sudoku
techniques-lead = Voici les techniques que Pasapas reconnaît et explique, de la plus simple à la plus difficile. Chacune a sa leçon, et des exercices à faire à l’écran ou sur papier.
technique-example = Exemple
technique-open = Ouvrir cet exemple dans l’éditeur
editor-digits = Chiffres
editor-line = Ligne
editor-undo = Annuler
editor-redo = Rétablir
editor-text = Texte de la résolution
editor-placeholder = Collez ici une grille, ou ses 81 caractères.
editor-reset = Grille vide
editor-reset-confirm = Effacer toute cette résolution et repartir d’une grille vide ?
editor-not-saved = Ce navigateur ne peut pas conserver votre brouillon : publiez ou copiez le texte avant de quitter cette page.
editor-drafts = Reprendre un brouillon
editor-draft-delete = Supprimer définitivement ce brouillon ?

## Shelves and scenarios

common-shelf = Étagère commune
shelf-named = Étagère « { $subject } »
scenario-count = { $count ->
    [one] { $count } scénario
   *[other] { $count } scénarios
 }
add-scenario = Publier un scénario
shelf-empty = Cette étagère est vide pour l’instant.
shelf-search = Un titre, un auteur ou un mot du résumé
shelf-no-match = Aucun scénario ne correspond à cette recherche.
shelf-files = Les fichiers que lit le bot
by-author = Par { $subject }
card-rooms = { $count ->
    [one] { $count } salle
   *[other] { $count } salles
 }
card-endings = { $count ->
    [one] { $count } fin
   *[other] { $count } fins
 }
card-play = Jouer

card-has-errors = Contient des erreurs
card-edit = Modifier la présentation
card-title = Présenter « { $subject } »
card-lead = Ces mots et cette image figurent sur l’étagère et dans l’aperçu des liens.
card-summary = Résumé, sans dévoiler la fin
card-author = Nom de l’auteur
card-cover = Couverture
    .first = La première image du récit
    .none = Aucune image
card-shows-solutions = Proposer les solutions à tout le monde
    .hint = Il s’agit du texte, des chemins, de la carte, des points à regarder et de la vue de l’auteur. Rien de cela n’est secret pour autant : le bot a besoin de l’adresse du texte, que donne la page du scénario.
solutions-for-writers = Les chemins et la carte ne sont proposés qu’aux auteurs de ce scénario.
card-save = Enregistrer
other-shelves = Autres étagères
shelf-listed = Cette étagère figure dans « Scénarios ».
    .change = Ne plus l’y afficher
shelf-unlisted = Il faut connaître son adresse pour trouver cette étagère.
    .change = L’afficher dans « Scénarios »
shelf-too-long = Cette étagère est trop longue pour la commande liste_scenarios, qui n’affichera rien. La commande jouer fonctionne toujours.
see-shelf = Voir toute l’étagère
setup-title = Indiquer cette étagère au bot
setup-lasting = Une fois pour toutes : collez cette adresse dans le sujet du salon, en gardant « http: » au début.
setup-temporary = Ou envoyez cette commande. Il faut la permission « Gérer les salons », et le bot l’oublie quand il redémarre ou qu’on change sa langue avec /lang.
base-url = Adresse de l’étagère
older-bot = Avec un ancien bot (j!)
play-on-discord = Jouer sur Discord
by-url-text = Collez-la dans un salon dont le nom contient « jdr-bot ». Créez aussi un salon vocal nommé « JDR-Bot » : sans lui, chaque partie commence par un message d’erreur, et reste muette.
by-url-label = Commande pour lancer la partie
by-name-label = Commande pour le lancer par son nom
add-shelf-label = Commande pour ajouter l’étagère
play-by-name = Le lancer par son seul nom
by-name-text = Son nom suffit ensuite. Si le bot a déjà un scénario de ce nom, il choisit le sien : utilisez alors l’adresse complète.
yaml-by-name = Le chargement d’un scénario YAML par son nom n’a pas pu être testé : préférez l’adresse complète.
friend-link = Lien pour faire jouer un ami
try-here = Peut-on gagner ?
yaml-reading = Le moteur YAML du bot n’est pas public. Ceci est notre lecture de son wiki, et Discord peut s’en écarter.
no-verdict-yet = Cette version n’a pas encore de verdict. Elle en aura un à la prochaine publication, ou quand l’hébergeur lancera « pasapas recheck ».
clock = Temps restant
    .pause = Pause
    .resume = Reprendre
    .wait = Attendre la fin
map-empty = Il n’y a encore aucune salle à dessiner. Corrigez d’abord les erreurs.
victory-yes = Oui : une partie gagnante a été trouvée et rejouée.
victory-no = Non : aucune partie ne mène à la victoire. Les points à regarder disent pourquoi.
victory-unknown = On ne sait pas : il y a trop de parties possibles pour les essayer toutes. Les points à regarder indiquent jusqu’où elles sont allées.
has-errors = Ce scénario contient des erreurs : corrigez-les pour savoir s’il peut être gagné.
play-in-browser = Jouer dans le navigateur
shortest-path = Dévoiler le plus court chemin vers la victoire
    .printed = Le plus court chemin vers la victoire
winning-path = Dévoiler un chemin vers la victoire (il en existe peut-être un plus court)
    .printed = Un chemin vers la victoire
trap-path = Dévoiler un chemin qui bloque le joueur
    .printed = Un chemin vers une impasse
path-to-victory = Dévoiler un chemin vers la victoire de la salle { $subject }
    .printed = Un chemin vers la victoire de la salle { $subject }
path-to-defeat = Dévoiler un chemin vers la défaite de la salle { $subject }
    .printed = Un chemin vers la défaite de la salle { $subject }
ending-count = { $count ->
    [one] Le joueur peut atteindre une seule fin.
   *[other] Le joueur peut atteindre { $count } fins.
 }
replay-path = Rejouer ce chemin
map-alt = Carte des salles et des chemins qui les relient
map-reveal = Dévoiler la carte
map-of = Carte de « { $subject } »
map-search = Chercher une salle
map-not-found = Aucune salle ne porte ce nom.
map-click = Touchez une salle pour voir ses sorties.
map-open-line = Ouvrir dans le texte
map-entrances = On y arrive par :
map-around = Voisines
    .from = On y vient de
    .to = Elle mène à
map-legend = Légende
map-list = La carte en liste
way-alias = en tapant « { $subject } »
way-condition = avec « { $subject } »
legend-may-win = victoire possible
legend-may-lose = défaite possible
map-fallback = Ce scénario est trop grand pour être dessiné avec des flèches : sous chaque salle figurent celles où elle mène.
zoom-in = Agrandir
zoom-out = Réduire
zoom-fit = Tout voir
legend-start = départ
legend-victory = victoire
legend-defeat = défaite
legend-unreachable = inaccessible
legend-back = retour à la salle précédente
legend-loop = mène à elle-même
legend-anywhere = accessible de partout
legend-leap = mène là où le dit une variable
legend-open = sortie
legend-conditional = sortie à condition
legend-jump = événement ou action

## Playing

scenario-page = Page du scénario
new-game = Nouvelle partie
play-with-errors = Ce scénario contient des erreurs : sur Discord, la partie pourra se dérouler autrement.
turns-left-out = { $count ->
    [one] { $count } tour plus ancien n’est pas affiché.
   *[other] { $count } tours plus anciens ne sont pas affichés.
 }
sound = Son :
game-victory = Victoire !
game-defeat = Défaite.
game-abandoned = Partie abandonnée.
command = Commande
command-examples = avancer 2, repondre 42…
send = Envoyer
undo-turn = Annuler le dernier tour
room-number = Salle { $subject }
inventory = Inventaire
hidden-states = États
variables = Variables
game-link = Lien vers cette partie
game-commands = Commandes de cette partie (tirage des dés n° { $subject })
game-offline = Le serveur ne répond pas. Votre partie n’est pas perdue : réessayez dans un instant.
view-of-author = Vue de l’auteur (dévoile tout)
view-of-player = Vue du joueur
nothing-happens = Il ne se passe rien.
choice-go = Aller : { $subject }
choice-take = Prendre : { $subject }
choice-inspect = Examiner : { $subject }
choice-drop = Jeter : { $subject }
choice-reply = Répondre : { $subject }
choice-look = Regarder autour de soi
padlock-of = Code pour « { $subject } »
padlock = Code
padlock-number = Code n° { $subject }
target-of = { $subject }…
value-of = Régler « { $subject } » sur
doubt-which = « { $subject } » peut vouloir dire plusieurs choses. Laquelle ?
doubt-did-you-mean = « { $subject } » n’a pas été compris. Vouliez-vous dire :
doubt-unknown = « { $subject } » n’a pas été compris. Essayez un verbe et un mot du récit, ou l’un des boutons.
doubt-help = Les indices sont dans le récit. Choisissez un bouton, ou écrivez un verbe et une chose que le récit nomme : regarder, prendre, donner, aller…
doubt-scenery = Vous ne remarquez rien de plus que ce qu’en dit le récit.
game-link-spoils = Ce lien rejoue tous vos coups, réponses comprises.
saved-games = Vos parties
saved-game = Partie du { "{date}" }, au coup { "{moves}" }, sur la version { "{revision}" }
saved-game-resume = Reprendre
saved-game-delete = Supprimer
    .confirm = Supprimer définitivement cette partie ?
game-on-old-revision = Cette partie se joue sur une ancienne version. Vous pouvez la terminer, ou en commencer une sur la dernière version : celle que vous avez commencée restera parmi vos parties.
play-latest = Jouer à la dernière version
game-not-resumed = Votre partie n’a pas pu être reprise. Elle reste dans « Vos parties ».
digits-only = Des chiffres seulement
try-code = Essayer
your-answer = Votre réponse
give-answer = Répondre
player-command-examples = prendre la clé…
story-has-endings = { $count ->
    [one] Cette histoire n’a qu’une fin.
   *[other] Cette histoire a { $count } fins.
 }
play-again = Rejouer
other-scenarios = Voir d’autres scénarios
share-game = Partager cette partie

## Help

help-sudoku = Résolutions de sudoku
help-scenario = Écrire un scénario
help-recipes = Recettes de scénario
help-yaml = Scénarios YAML
open-in-form = Ouvrir dans le formulaire
open-in-workshop = Ouvrir dans l’atelier
