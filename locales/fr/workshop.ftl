## The scenario workshop

workshop-title = Écrire un scénario
switch-to-editor = Éditeur de sudoku
workshop-text = Texte du scénario
workshop-panes = Parties de l’atelier
pane-text = Écrire
pane-rooms = Salles
pane-game = Jeu
pane-checks = Bilan
pane-map = Carte
pane-media = Médias
pane-recipes = Recettes
pane-publish = Publier…
badge-yes = Gagnable
badge-no = Ingagnable
badge-unknown = Incertain
badge-errors = À corriger
workshop-signs = Insérer un signe
workshop-add-room = Ajouter une salle
workshop-move-room = Déplacer
workshop-position = Nouvelle place de la salle
workshop-position-short = en n°
workshop-delete-room = Supprimer la salle
workshop-renumber = Renuméroter
workshop-start-here = Jouer depuis cette salle
    .short = Jouer d’ici
workshop-reroll = Relancer les dés
workshop-fix = Corriger
workshop-check = Vérifier sans publier
workshop-no-findings = Rien à signaler.
workshop-no-fix = Le texte a changé depuis ce message : rien n’a été modifié.
workshop-no-such-room = Rien n’a été modifié : cette place n’existe pas, ou il ne resterait aucune salle.
workshop-in-no-room = Le curseur n’est dans aucune salle. Placez-le dans celle que vous voulez, ou choisissez-la dans la liste.
workshop-not-saved = Cette modification n’a pas pu être faite. Un nom demande au moins une lettre, et une salle compte 200 éléments au plus.
workshop-deletion = Supprimer la salle « { $names } » ?
    .ways = Les passages qui y mènent disparaîtront aussi. Ils partent de : { $names }.
    .items = Les objets qui s’y trouvent seront supprimés : { $names }.
    .start = Les parties commenceront alors dans « { $names } ».
workshop-show-as = Afficher le scénario en
workshop-as-form = Fiche
workshop-as-text = Texte
workshop-story = C’est une histoire Twine ou un livre-jeu : on peut en faire un scénario.
workshop-convert = Convertir en scénario
workshop-converted = { $count ->
    [0] L’histoire est convertie, sans rien laisser de côté.
    [one] L’histoire est convertie. Un point à regarder :
   *[other] L’histoire est convertie. { $count } points à regarder :
 }
workshop-no-way = Aucune partie trouvée ne mène à cette salle. Pour y aller quand même, réglez d’abord un objet ou une variable dans l’onglet du jeu.
workshop-offline = Le serveur ne répond pas. Vous pouvez continuer à écrire : votre brouillon reste dans ce navigateur.
workshop-publish-new = Pour l’instant, ce brouillon n’existe que dans ce navigateur. Une fois publié, tout le monde pourra y jouer.
workshop-publish-again = Les joueurs gardent la version en ligne tant que vous n’avez pas publié ce brouillon.
workshop-publish-errors = Le texte contient des erreurs : corrigez-les d’abord.
workshop-publish-lost = Tel qu’il est, ce scénario ne peut pas être gagné.
workshop-files = Sur votre appareil
workshop-download = Télécharger le brouillon
workshop-download-failed = Une image ou un son n’a pas pu être récupéré : rien n’a été téléchargé. Vérifiez votre connexion, puis réessayez.
workshop-storage-fragile = Un navigateur peut effacer ses brouillons : Safari le fait après 7 jours sans visite. Par précaution, téléchargez le vôtre. Ses images et ses sons l’accompagnent, dans un ZIP que vous pourrez rouvrir ici.
workshop-storage-lasting = Ce navigateur a accepté de conserver vos brouillons, tant que vous n’effacez pas ses données. Le téléchargement comprend vos images et vos sons, dans un ZIP que vous pourrez rouvrir ici.
workshop-open-file = Travailler sur un fichier
    .hint = Un scénario, un ZIP avec ses images et ses sons, une histoire Twine ou un livre-jeu à paragraphes numérotés.
workshop-open = Ouvrir

## Recipes

workshop-recipes-lead = Une recette ajoute quelques salles à la suite de celle où est votre curseur. Récrivez ensuite leurs textes.
workshop-start-yaml = Commencer un autre scénario en YAML
workshop-yaml-help = Écrire un scénario en YAML
workshop-insert = Insérer
workshop-insert-this = Insérer : { $subject }
recipes-lead = Chaque recette est un petit scénario complet. Dans l’atelier, l’onglet « Recettes » l’ajoute à votre histoire.
recipe-door = Une porte fermée
    .about = Il faut trouver une clé pour passer.
recipe-padlock = Un cadenas
    .about = Le joueur tape un code à quatre chiffres.
recipe-riddle = Une énigme
    .about = La réponse est acceptée avec ou sans accent, majuscule ou article.
recipe-fight = Un combat aux dés
    .about = Chacun frappe à son tour, jusqu’au dernier point de vie.
recipe-shop = Une boutique
    .about = Des pièces à dépenser, et des objets qui ont un prix.
recipe-menus = Des menus
    .about = Le joueur choisit dans une liste au lieu de taper.
recipe-media = Une image et un son
    .about = Une illustration, une ambiance sonore et une pause.

## The playtest

percent = { $number } %
    .under-one = moins de 1 %
    .nearly-all = plus de 99 %
playtest-title = Un ami gagnerait-il ?
playtest-lead = Mille joueurs simulés n’utilisent que les boutons et les champs de la vue du joueur. Ils connaissent les codes et les réponses, préfèrent ce qu’ils n’ont pas encore essayé, et abandonnent quand il n’y a plus rien de nouveau.
playtest-run = Lancer le test
playtest-running = Les joueurs sont à l’œuvre…
playtest-outdated = Le texte a changé depuis ce test.
playtest-has-errors = Corrigez d’abord les erreurs.
playtest-summary = Sur { $games } parties : { $won } de victoires, { $lost } de défaites, { $stuck } d’abandons.
playtest-cut-short = Ces parties sont longues : il en a donc été joué moins de mille.
playtest-too-large = Ce scénario est trop gros pour qu’une seule partie soit jouée.
playtest-unhinted = Indispensable, mais jamais suggéré
    .row = Il faut « { $command } » pour gagner dans « { $room } », mais rien dans la salle n’y fait penser. Employez ces mots dans le récit, ou ajoutez une entrée de menu avec « § ».
playtest-endings = Comment les parties se terminent
    .victory = Victoire dans « { $room } » : { $share }.
    .defeat = Défaite dans « { $room } » : { $share }.
playtest-dangers = Salles dangereuses
    .row = « { $room } » : sur { $count } joueurs qui y entrent, { $odds } perdent là ou en la quittant.
playtest-gave-up = Où les joueurs abandonnent
    .row = { $share } des joueurs ne trouvent plus de nouvelle salle après « { $room } ».
playtest-forgiven = Ce que seul le navigateur pardonne
playtest-on-discord = Sur Discord, il n’y a pas de bouton sans menu, et chaque commande doit être tapée exactement.
and-more = { $count ->
    [one] Et un autre.
   *[other] Et { $count } autres.
 }
playtest-see-game = Voir une partie
playtest-shade = Colorer la carte d’après le test
    .legend = Plus une salle est rouge, plus ceux qui y sont entrés y ont perdu ou abandonné. Personne n’est entré dans les salles grises.
workshop-as-player = Vue du joueur
workshop-as-author = Vue de l’auteur
cheat-title = Modifier les objets et les variables
    .lead = Pour vos essais seulement. « Jouer d’ici » garde ce que vous réglez ici.
    .item = Objet ou état
    .give = Donner
    .remove = Retirer
    .variable = Variable
    .value = Valeur
    .set = Régler
workshop-unwritten = { $count ->
        [one] La salle « { $name } » a encore son texte provisoire, que les joueurs liraient.
       *[other] { $count } salles, dont « { $name } », ont encore leur texte provisoire, que les joueurs liraient.
    }
