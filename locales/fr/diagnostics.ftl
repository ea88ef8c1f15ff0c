did-you-mean = Vouliez-vous écrire « { $suggestion } » ?
differs-by-a-space = Ailleurs, ce nom s’écrit « { $spaced } » : il y a ici une espace en trop, ou il en manque une.
write-instead = Écrivez « { $correction } ».

## Any file

code-not-plain-text = Ce fichier n’est pas du texte brut ({ $format }).
    .hint = { $format ->
        [PNG] { medium-as-file }
        [JPEG] { medium-as-file }
        [GIF] { medium-as-file }
       *[other] Ouvrez-le, choisissez « Enregistrer sous », puis le type « Texte brut (.txt) », ou copiez son texte et collez-le dans le formulaire.
    }
medium-as-file = Une image accompagne un scénario : mettez-la dans « Images et sons », et le scénario dans la case du fichier ou du texte.

code-binary-file = Ce fichier ne contient pas de texte lisible.
    .hint = Enregistrez votre travail en texte brut (.txt), en UTF-8 si on vous le propose. Une image ou un son se met dans « Images et sons ».

code-unreadable-file = Ce fichier n’a pas pu être lu (en anglais : { $reason }).
    .hint = Vérifiez son chemin, ses droits et sa taille.

code-empty-file = Le fichier est vide.
    .hint = Choisissez un fichier ou collez votre texte.

code-markdown-fence = Le texte est entouré de « ``` », comme dans un message d’où il aurait été copié.
    .hint = Retirez la première et la dernière ligne.

code-unknown-kind = Ce texte ne ressemble ni à une résolution de sudoku ni à un scénario.
    .hint = Une résolution commence par la position, comme « C1=1 C2=7 ». Un scénario commence par son titre et son nombre de salles. Chargez un exemple pour comparer.

code-encoding-converted = Le fichier était enregistré en { $encoding } ; il est servi en UTF-8.
    .hint = Vérifiez simplement que les accents s’affichent bien.

code-line-ends-repaired = Des fins de ligne à l’ancienne (CR) ont été converties : le bot ne les reconnaît pas.
    .hint = Il n’y a rien à faire.

code-more-diagnostics = Messages non affichés : { $count }.
    .hint = Corrigez ceux-ci, puis renvoyez le fichier pour voir la suite.

## Sudoku logs

code-position-missing = La position de départ manque.
    .hint = Écrivez-la en première ligne, comme « C1=1 C2=7 », ou collez une grille.

code-text-above-position = Cette ligne ressemble à des chiffres donnés, mais le « # » qui la précède en fait un commentaire.
    .hint = Supprimez le « # », ou toute la ligne.

code-not-a-given = « { $text } » n’est pas un chiffre donné.
    .hint = La première ligne ne contient que des cases et leur chiffre, comme « C1=1 C2=7 ». Les actions et les commentaires viennent ensuite.

code-digit-for-column = « { $text } » a un chiffre à la place de la lettre de colonne.
    .hint = Écrivez la case voulue, sans doute l’une de celles-ci : { $readings }.

code-givens-clash = Le { $digit } de { $zone } est déjà donné en { $other }, dans la même ligne, colonne ou région.
    .hint = Comparez ces deux cases avec votre grille.

code-cell-given-twice = La case { $zone } reçoit deux chiffres : { $other }, puis { $digit }.
    .hint = Gardez le bon et retirez l’autre.

code-row-length = Nombre de cases sur cette ligne : { $count }, au lieu de { $wanted }.
    .hint = Écrivez un point pour chaque case vide.

code-not-a-row = Cette ligne de la grille contient autre chose que des cases.
    .hint = Écrivez neuf cases : un chiffre, ou un point pour une case vide.

code-grid-too-short = Nombre de lignes de la grille : { $count }, au lieu de 9.
    .hint = Ajoutez les lignes qui manquent.

code-candidate-grid = Cette grille de candidats n’a pas les chiffres de la grille qui la précède : le fichier a donc deux positions de départ.
    .hint = N’en gardez qu’une. La grille de candidats suffit.

code-several-puzzles = Une autre grille commence ici : ce fichier est un recueil.
    .hint = Envoyez une seule grille par fichier.

code-not-an-action = Cette ligne commence par « { $text } », qui n’est ni une action ni une déduction.
    .hint = Écrivez une action, comme « C7=9 », ou une déduction, comme « r7c3<>9 ». Un commentaire se met au bout de la ligne précédente, ou seul sur sa ligne après un « > ».

code-no-such-zone = La zone « { $text } » n’existe pas.
    .hint = Les colonnes vont de A à I et les lignes de 1 à 9. Un h, un v ou un c placé devant désigne une frontière ou un coin.

code-outer-edge = « { $text } » serait sur le bord extérieur de la grille.
    .hint = Une frontière porte le nom de la case à sa droite (h) ou en dessous (v) ; un coin (c), celui de la case en bas à droite.

code-unknown-action = « { $text } » ne contient pas d’action connue après { $zone }.
    .hint = Collez l’action à la zone : = (ajouter), s (supprimer), d (vider), r, b, v, n (colorer) ou L (sélectionner la ligne).

code-digit-missing = Il manque le chiffre après « { $text } ».
    .hint = Ajoutez un chiffre de 1 à 9, comme dans « { $zone }=4 ».

code-digit-zero = 0 n’est pas un chiffre de sudoku.
    .hint = Écrivez un chiffre de 1 à 9. Pour vider la zone, écrivez « { $zone }d ».

code-several-digits = « { $text } » contient plusieurs chiffres.
    .hint = Écrivez une ligne par chiffre.

code-text-after-action = Du texte est collé à l’action { $action }.
    .hint = Mettez une espace avant le commentaire. Les actions d et L ne prennent pas de chiffre.

code-too-many-actions = La résolution dépasse { $limit } actions.
    .hint = Coupez-la en plusieurs fichiers.

code-candidate-row-length = Nombre de groupes de candidats sur cette ligne : { $count }, au lieu de 9.
    .hint = Séparez les neuf cases par des espaces, et collez les chiffres d’une même case : « 4 26 137 ».

code-position-unreadable = Cette position de { $program } est incomplète ou abîmée.
    .hint = Copiez-la de nouveau, en entier. Un forum raccourcit parfois les longs liens.

code-conclusion-missing = Cette ligne ne conclut rien.
    .hint = Terminez-la par « => » et ce qu’elle démontre, comme « => r3c1<>5 ». Pour seulement montrer un motif, commencez-la par « > ».

code-not-a-conclusion = « { $text } » n’est pas une conclusion.
    .hint = Écrivez « r3c1=5 » pour placer un chiffre, ou « r3c1<>5 » pour éliminer un candidat. Un commentaire vient après un point-virgule.

code-no-such-cell = « { $text } » désigne une case qui n’existe pas.
    .hint = Les lignes et les colonnes vont de 1 à 9 : « r3c1 », « L3C1 » et « A3 » sont la même case.

code-placed-twice = « { $text } » place plusieurs chiffres dans la même case.
    .hint = N’en gardez qu’un. Pour éliminer des candidats, écrivez « <> » à la place de « = ».

code-nothing-to-remove = Cette déduction n’élimine rien : il n’y a pas de candidat { $digit } en { $zone }.
    .hint = Vérifiez les cases et le chiffre. Une étape précédente l’a peut-être déjà éliminé.

code-strong-link-broken = Le lien entre { $from } et { $to } n’est pas fort : il reste aussi le { $digit } de { $zone }.
    .hint = Un lien fort relie les deux seuls candidats d’une case, ou les deux seules places d’un chiffre dans une ligne, une colonne ou une région.

code-link-apart = Rien ne relie { $from } à { $to } : le { $digit } de { $zone } ne partage ni ligne, ni colonne, ni région avec le début de ce lien.
    .hint = Vérifiez les deux cases. Si le lien vient d’un ensemble presque complet ou de l’unicité, écrivez « ALS » ou « UR » dans le nom de l’étape.

code-link-absent = Le lien entre { $from } et { $to } passe par le { $digit } de { $zone }, qui n’est pas un candidat.
    .hint = Vérifiez la case et le chiffre. Une étape précédente l’a peut-être éliminé.

code-lost-candidate = Vos candidats ont perdu le bon chiffre en { $zone }.
    .hint = Recalculez les candidats de cette case : l’un d’eux a été éliminé à tort.

code-wrong-starting-digit = Le { $digit } placé en { $zone } dans la position de départ n’est pas celui de la solution.
    .hint = Effacez-le, et reprenez la grille à partir de là.

code-action-as-comment = « { $text } » est lu comme un commentaire : cette action n’est pas jouée.
    .hint = Écrivez une seule action par ligne.

code-absent-candidate = Il n’y a pas de { $digit } en { $zone } : cette action ne change rien.
    .hint = Vérifiez la zone et le chiffre, ou ajoutez d’abord « { $zone }={ $digit } ».

code-given-unchanged = { $zone } contient un chiffre donné : cette action ne change rien.
    .hint = Vérifiez la case. Un chiffre donné peut seulement changer de couleur.

code-no-solution = Cette grille n’a aucune solution.
    .hint = Comparez la position de départ avec votre grille : un chiffre est sans doute mal recopié.

code-wrong-digit = Première erreur : la case { $zone } ne contient pas le { $digit } dans la solution.
    .hint = Reprenez le raisonnement à partir de cette étape.

code-wrong-elimination = Première erreur : le candidat supprimé en { $zone } était le bon.
    .hint = Reprenez le raisonnement à partir de cette étape.

code-wrong-mark = Première erreur : dans cette région, le { $digit } n’est dans aucune des cases que touchent ses marques.
    .hint = Vérifiez la marque { $zone }, ou ajoutez celle qui manque.

code-digit-clashes = Première erreur : le { $digit } ne peut pas aller en { $zone }, car il est déjà en { $other }.
    .hint = Un chiffre ne figure qu’une fois par ligne, par colonne et par région.

code-several-solutions = Cette grille a plusieurs solutions : les erreurs ne sont donc pas recherchées.
    .hint = Si ce n’est pas voulu, il manque un chiffre dans la position de départ.

code-solver-gave-up = Cette grille demande trop de calcul : sa logique n’a pas été vérifiée.
    .hint = Les images n’en sont pas affectées.

code-sign-reading = Le format d’origine n’explique pas « + » et « - » : ici, le candidat reste en place et porte ce signe.
    .hint = Pour supprimer un candidat, utilisez « s ».

code-footer-ignored = Ce texte, sous la grille, est ignoré.
    .hint = Pour en faire un commentaire, commencez sa ligne par « > ».

code-header-ignored = Ce texte, au-dessus de la grille, est ignoré.
    .hint = Pour le garder, placez-le sous la grille, sur une ligne qui commence par « > ».

code-grid-ignored = Cette grille est ignorée : une résolution n’a qu’une position de départ.
    .hint = Si c’est la bonne, supprimez l’autre.

code-step-above-position = Cette étape se trouve au-dessus de la grille : elle n’est pas jouée.
    .hint = Déplacez-la sous la grille.

code-chain-unconcluded = Cette chaîne ne conclut rien : elle est seulement dessinée.
    .hint = Pour barrer un candidat, terminez-la par « => » et ce qu’elle prouve, par exemple « => r3c1<>5 ».

code-basics-left-out = Cette chaîne est juste une fois ces techniques de base appliquées : { $basics }.
    .hint = Son image montre encore les candidats qu’elles éliminent. Ajoutez-les comme étapes au-dessus d’elle, si vos lecteurs en ont besoin.

code-other-size = Cette grille fait { $size }×{ $size }, et Pasapas ne lit que les grilles de 9×9.
    .hint = Si la vôtre fait bien 9×9, écrivez neuf lignes de neuf cases, avec un point pour chaque case vide.

code-link-not-read = Pasapas ne lit pas les liens { $site }.
    .hint = Si la grille suit les règles habituelles, tapez ses chiffres dans l’éditeur, ou collez ses 81 cases avec un point pour chaque case vide.

code-variant-rules = Cette grille a d’autres règles ou d’autres régions qu’un sudoku classique, et Pasapas n’en tient pas compte.
    .hint = Les images ne les montreront pas, et les vérifications comme les indices peuvent être faux. Partagez plutôt son lien sudoku.coach.

code-candidates-only = Cette grille est définie par ses candidats (un sukaku), or Pasapas ne résout qu’à partir de chiffres donnés : les erreurs ne sont pas recherchées.
    .hint = Les images ne sont pas concernées. Si la grille a des chiffres donnés, écrivez chacun seul dans sa case.

code-read-as-notes = Les petits chiffres sont lus comme des notes, et non comme la liste de tous les candidats.
    .hint = L’éditeur peut aussi les lire comme des candidats, ou les gommer.

code-wrong-note = Une note est fausse en { $zone }.
    .hint = Elle ne convient ni comme candidat de cette case, ni comme place de son chiffre dans la région. Les indices ne s’appuient pas sur vos notes.

code-step-needs-candidates = Cette étape a besoin de tous les candidats, or la grille n’a que des notes : il en manquera sur son image.
    .hint = Ajoutez au-dessus la ligne « => candidats » : cette étape remplace les notes.

code-suspect-digits = { $count ->
        [one] Le chiffre en { $cells } est sans doute le fautif : sans lui, la grille a une solution et une seule.
       *[other] L’un de ces chiffres est sans doute faux : { $cells }. Il suffit d’en retirer un pour que la grille ait une solution et une seule.
    }
    .hint = « Comment me débloquer ? » montre pourquoi la grille échoue, et repart sans ce chiffre.

## The structure of a `.txt` scenario

code-title-missing = Le titre manque : le bot prendrait cette ligne pour le titre et perdrait le fil.
    .hint = Ajoutez le titre en première ligne, au-dessus du nombre de salles.

code-title-runs-on = Le bot attend ici le nombre de salles : il ne chargerait pas le scénario.
    .hint = Gardez le titre sur une seule ligne (« +n+ » y fait un retour à la ligne) et supprimez les autres.

code-count-not-a-number = La deuxième ligne doit donner le nombre de salles, sinon le bot ne charge pas le scénario.
    .hint = Écrivez ce nombre en chiffres, seul sur la ligne qui suit le titre.

code-room-count = Le fichier annonce { $announced } salles, et il en contient { $count } : le bot en oublierait, ou ne chargerait pas le scénario.
    .hint = Écrivez { $count } sur cette ligne, ou vérifiez qu’aucune salle ne manque.

code-no-rooms = Le scénario ne contient aucune salle.
    .hint = Après le titre et le nombre de salles, écrivez pour chaque salle son numéro et son nom, son texte, ses objets (ou une barre verticale), ses sorties, puis *****.

code-too-many-rooms = Le scénario dépasse { $limit } salles.
    .hint = Coupez-le en plusieurs épisodes.

code-too-many-parts = Ce scénario compte trop de sorties, d’objets, de conditions et d’effets pour être vérifié en entier ou joué ici.
    .hint = Il est tout de même fourni au bot. Coupez-le en plusieurs épisodes pour les faire vérifier.

code-room-header = Une salle doit commencer par son numéro, une espace et son nom, sinon le bot ne charge pas le scénario.
    .hint = Écrivez par exemple « { $position } cave ».

code-room-number = Cette salle porte le numéro { $text }, mais elle est en position { $position }. Le bot ne tient compte que de la position : les sorties mèneraient ailleurs.
    .hint = Cliquez sur « Renuméroter » dans l’atelier : chaque salle prend le numéro de sa place, et toutes les sorties suivent.
code-room-number-twice = Deux salles portent le numéro { $text } : impossible de savoir à laquelle mènent les sorties.
    .hint = Donnez à la nouvelle un numéro qui ne sert pas encore, 100 par exemple, puis renumérotez.
code-too-many-references = Ce scénario compte plus de { $limit } sorties et sauts : c’est trop pour le renuméroter.
    .hint = Coupez-le en plusieurs épisodes.
code-not-renumberable = Ce fichier n’est pas un scénario .txt.
    .hint = Seules les salles d’un scénario .txt ont besoin d’être renumérotées.

code-not-playtestable = Seul un scénario peut être testé.
    .hint = Envoyez un scénario .txt ou YAML.

code-reference-captured = Aucune salle ne portait le numéro { $text }. Après la renumérotation, il en désigne une, qui n’est peut-être pas la bonne.
    .hint = Vérifiez où cette ligne doit mener.

code-computed-destination = La salle d’arrivée est lue dans « { $text } » : les numéros que vous donnez à cette variable n’ont pas été changés.
    .hint = Vérifiez chaque ligne qui lui donne une valeur.
code-number-left-in-story = Le récit parle encore de la salle { $number }, qui n’existe plus.
    .hint = Relisez les salles qui y menaient : ce numéro est maintenant celui d’une autre.
code-word-is-now-a-room = Une sortie répond au mot « { $text } », qui est maintenant aussi le numéro d’une autre sortie de sa salle. En le tapant, on ne peut prendre que la première des deux.
    .hint = Donnez un autre mot à cette sortie, ou annulez cette modification.
code-story-followed = { $count ->
    [one] Dans le récit, un numéro de salle a suivi sa salle.
   *[other] Dans le récit, { $count } numéros de salle ont suivi leur salle.
 }
    .hint = Ce sont ceux entre parenthèses, ou après « avancer » ou « salle », quand une sortie y mène. Vérifiez ceux que vous avez écrits autrement.
code-story-to-convert = C’est une histoire Twine ou un livre-jeu, que le bot ne peut pas jouer sous cette forme.
    .hint = Utilisez « Convertir en scénario », ou « pasapas convert ».
code-not-a-story = Aucune histoire à convertir n’a été trouvée.
    .hint = Envoyez un fichier Twee, une page publiée ou archivée par Twine 2, ou un livre-jeu dont les paragraphes numérotés se renvoient les uns aux autres, par exemple avec « rendez-vous au 12 ».
code-story-too-large = Cette histoire est trop grande pour être convertie.
    .hint = Un scénario compte { $limit } salles au plus, avec 200 liens et macros dans chacune. Découpez l’histoire en plusieurs parties.
code-not-converted = Dans « { $name } », ceci n’a pas pu être converti : { $text }
    .hint = Ce morceau est gardé en commentaire dans sa salle. S’il contient un lien, celui-ci est toujours ouvert.
code-link-to-nowhere = « { $name } » mène à « { $text } », qui n’existe pas.
    .hint = Ce lien a été laissé de côté. Ajoutez la sortie quand vous aurez écrit la salle.
code-rule-left-as-text = Le paragraphe { $name } semble parler d’objets, de points ou de dés. Cela reste du texte, et le jeu ne vérifie rien.
    .hint = Pour que la règle s’applique, ajoutez des conditions et des effets dans la fiche de la salle.
code-other-story-format = Cette histoire est écrite pour { $name }, dont les variables et les conditions ne sont pas converties.
    .hint = Ses passages et ses liens le sont. Relisez chaque salle : du code a pu rester dans son texte.
code-other-stories = Cette archive contient plusieurs histoires. Seule « { $name } » a été convertie.
    .hint = Pour une autre, publiez-la vers un fichier depuis Twine, puis convertissez ce fichier.
code-endings-guessed = { $count ->
    [one] Un passage sans lien est devenu une victoire : { $text }.
   *[other] { $count } passages sans lien sont devenus des victoires : { $text }.
 }
    .hint = Là où le joueur perd, ouvrez la salle et choisissez « Défaite ».

code-text-missing = Le texte de la salle manque : le joueur lirait cette ligne à la place.
    .hint = Ajoutez le texte juste au-dessus, ou « null » pour ne rien afficher.

code-text-runs-on = Le texte de la salle continue sur cette ligne : le joueur ne la lirait pas, car le bot y cherche les objets.
    .hint = Terminez la ligne précédente par « && », ou par « +n+&& » pour garder le retour à la ligne.

code-object-line-missing = La ligne des objets manque : le bot prendrait cette ligne pour elle, et la sortie qui s’y trouve ne marcherait pas.
    .hint = Juste après le texte de la salle, ajoutez une ligne qui ne contient que « | ». Elle veut dire « aucun objet ».

code-object-fields = Un objet s’écrit en cinq parties, et cette ligne en a { $count } : le joueur ne trouverait pas tout.
    .hint = Écrivez « nom|meuble|texte en examinant le meuble|texte en prenant l’objet|description », sans autre « | » dans les textes.
code-object-on-own-line = L’objet « { $name } » est seul sur sa ligne : le bot le prendrait pour une sortie, et le joueur ne le trouverait pas.
    .hint = Tous les objets d’une salle se suivent sur la même ligne. Terminez celle du dessus par « |&& » pour la prolonger ici.

code-stars-too-few = Cette ligne ne termine pas la salle : le bot la fusionnerait avec la suivante.
    .hint = Écrivez au moins cinq étoiles à la suite : *****

code-stars-missing = La salle précédente n’est pas terminée : le bot prendrait celle-ci pour ses sorties.
    .hint = Ajoutez une ligne ***** juste au-dessus.

code-stars-in-line = Cette ligne contient cinq étoiles : le bot y terminerait la salle sans la lire.
    .hint = Mettez les étoiles sur une ligne à part, ou n’en gardez que quatre.

code-trailing-line-breaks = Après la dernière salle, le bot prend cette ligne pour une action ou une variable incomplète et ne charge pas le scénario.
    .hint = Si c’est une note pour vous, faites-la commencer par « ## ». Si c’est une action, écrivez ses cinq parties.

code-bar-in-title = Le titre est coupé au « | » : le joueur ne lirait pas « { $text } ».
    .hint = Remplacez « | » par un tiret. Pour ajouter une entrée à tous les menus, écrivez par exemple « inventaire§Mon sac ».

code-reserved-room-number = Les numéros 997, 998 et 999 désignent les événements et les fins : les sorties vers ces salles fonctionneront mal.
    .hint = Laissez ces trois salles vides.

code-trailing-line-ignored = Le bot ignore cette ligne, placée après la dernière salle.
    .hint = Si elle doit servir, déplacez-la dans une salle.

code-blank-line-removed = Des lignes blanches ou de commentaire ont été retirées : le bot les aurait comptées et aurait perdu le fil.
    .hint = Il n’y a rien à faire.

code-spaces-removed = Des espaces en trop ont été retirées : le bot n’aurait pas reconnu un numéro, un nom ou une sortie.
    .hint = Il n’y a rien à faire.

code-continuation-repaired = Des blancs ont été retirés après « && » : ils empêchaient la ligne de continuer.
    .hint = Il n’y a rien à faire.

code-stars-removed = Une ligne d’étoiles en trop a été retirée : le bot n’aurait pas chargé le scénario.
    .hint = Il n’y a rien à faire.

code-stars-added = Une ligne d’étoiles a été ajoutée après la dernière salle : le bot en a besoin.
    .hint = Il n’y a rien à faire.

code-address-repaired = Le bot efface tous les « /n » : une adresse a été récrite pour y échapper.
    .hint = Il n’y a rien à faire : le lien reste le même.

## Exits, conditions and effects

code-no-such-room = La salle { $text } n’existe pas : le joueur resterait sur place, avec un message d’erreur.
    .hint = Écrivez un numéro de 1 à { $count }, ou ajoutez cette salle.

code-ending-as-room = Ici, le bot cherche une salle numéro { $text } au lieu de terminer la partie : le joueur verrait un message d’erreur.
    .hint = Menez à une salle qui contient la ligne « { $text }|votre texte ».

code-unknown-exit = « { $name } » n’est ni le numéro ni le nom d’une salle : cette sortie ne mène nulle part.
    .hint = Écrivez le numéro d’une salle, un mot à taper suivi du numéro (« nord->2 »), ou « precedent ».

code-alias-target = Après « -> », le bot ne comprend pas « { $text } » : le joueur n’avancerait pas.
    .hint = Écrivez le numéro de la salle.

code-named-target = Une sortie à condition ne peut pas désigner sa salle par le nom « { $text } » : elle et toutes les suivantes cesseraient de fonctionner.
    .hint = Écrivez { $number } à la place.

code-exit-fields = Une sortie à condition s’écrit en quatre parties, et celle-ci en a { $count } : le joueur ne passerait pas.
    .hint = Écrivez « salle d’arrivée|conditions|texte si c’est refusé|texte si c’est accepté ». À la place d’un texte, « null » n’affiche rien.

code-event-fields = Cet événement doit avoir { $wanted } parties, et il en a { $count } : le joueur verrait un message d’erreur.
    .hint = Écrivez « 997|conditions|effets|texte ». S’il est dans le menu (§), ajoutez « |texte si c’est refusé ».

code-action-fields = Une action s’écrit en cinq parties, et celle-ci en a { $count } : le joueur n’aurait aucune réponse.
    .hint = Écrivez « verbe:cible|conditions|effets|texte si c’est accepté|texte si c’est refusé ». À la place d’un texte, « null » n’affiche rien.

code-ending-without-text = { $text } tout seul ne termine pas la partie.
    .hint = Écrivez « { $text }|votre texte », ou « { $text }|null ».

code-unknown-operator = Le bot ne connaît pas la comparaison « { $text } » : le joueur verrait un message d’erreur, et serait refusé.
    .hint = Utilisez = (égal), != (différent), <, <=, >, >=, in (entre deux nombres) ou out (en dehors). Pour un texte : =, !=, in ou out.

code-condition-malformed = Le bot ne comprend pas la condition « { $text } » : le joueur serait toujours refusé.
    .hint = Entourez le signe de points, sans espace, comme dans « v_pv_v.>=.3 » ou « v_pv_v.in.1-5 ». Un nom d’objet ne contient pas de point.

code-effect-malformed = Le bot ne comprend pas l’effet « { $text } » : il ne se passerait rien.
    .hint = Écrivez « pv.+.1 » pour changer une variable, « pv.-.%1:6 » pour lui retirer un dé, « cle&&inventaire&&description » pour donner un objet, ou un numéro de salle. Entre deux effets, mettez « @@ » sans espace.

code-operation-malformed = Le bot ne sait pas calculer « { $text } » : le joueur verrait un message d’erreur.
    .hint = Écrivez par exemple =3 pour lui donner une valeur, +1 ou -1 pour la changer, ou %=1:6 pour lancer un dé. Pour deux dés, écrivez deux fois la variable : avec %=1:6, puis avec %+1:6.

code-message-too-long = Ce message fait { $count } caractères, et Discord n’en accepte que { $limit } : le joueur ne verrait ni ce texte ni ce qui le suit.
    .hint = Coupez-le en plusieurs messages en y insérant « {"{{"}1{"}}"} », une pause d’une seconde.

code-blank-message = Ce texte contient un message vide, que Discord refuse : le joueur ne verrait pas la suite.
    .hint = Retirez l’espace ou le « +n+ » qui est seul entre deux images, sons ou pauses, comme dans « ]] [[ ».

code-first-message-lost = Ce message ouvre la partie : s’il est refusé, le scénario ne se charge pas.
    .hint = Corrigez-le avant de publier.

code-slash-n = Le bot efface tous les « /n » : à la place de « oui/non », le joueur lirait « ouion ».
    .hint = Écrivez « / n » ou « /N ». Pour un retour à la ligne, écrivez « +n+ ».

code-exit-case = La sortie « { $text } » ne fonctionnera jamais : le bot met en minuscules ce que tape le joueur.
    .hint = Écrivez « { $lower } ».

code-alias-is-room-name = Le mot « { $text } » ne mènera jamais par cette sortie : c’est aussi le nom de la salle { $number }.
    .hint = Choisissez un autre mot avant « -> », ou écrivez seulement le numéro de la salle.

code-padlock-bypassed = Ce code ne sert à rien : une sortie libre de cette salle mène au même endroit.
    .hint = Retirez la sortie libre, ou faites-la mener ailleurs.

code-exit-hidden = Cette sortie ne sera jamais empruntée : une sortie libre, plus haut, répond déjà à « { $text } ».
    .hint = Choisissez un autre mot avant « -> », ou mettez une condition à la première sortie.

code-same-room-name = La salle { $number } s’appelle aussi « { $name } » : le joueur qui tape ce nom pour venir ici depuis la salle { $other } sera refusé.
    .hint = Donnez un autre nom à l’une des deux salles.

code-variable-target = Cette sortie mènerait toujours à la même salle : avec une condition, le bot ne lit « { $text } » qu’au premier essai.
    .hint = Utilisez plutôt un événement ou une action, avec « { $text } » pour effet.

code-extra-field = Le joueur ne lirait pas « { $text } » : cette ligne a une partie de trop.
    .hint = Retirez le « | » en trop. Sauf dans le texte d’une salle, il sépare toujours deux parties.

code-condition-ignored = Le bot ne vérifie pas « { $text } » : le joueur passerait sans remplir cette condition.
    .hint = Séparez les conditions par une seule espace, sans « null », sans espace au début et sans point en trop.

code-comparison-skipped = Dans « { $text } », le bot ne reconnaît aucune variable : il saute cette condition, ou refuse toujours si elle est seule.
    .hint = Écrivez « v_{ $name }_v » pour un nombre, ou « t_{ $name }_t » pour un texte.

code-quoted-text = Les guillemets de { $text } comptent comme des caractères : le joueur devrait les taper.
    .hint = Retirez les guillemets.

code-modulo = Le bot ne sait pas calculer « %% », le reste d’une division : le joueur verrait un message d’erreur.
    .hint = Calculez le reste autrement : copiez la variable, appliquez « //4 » puis « *4 » à la copie, et soustrayez-la.

code-operation-ignored = Le bot ne fait rien de « { $text } » : la variable ne changerait pas.
    .hint = Écrivez par exemple =3 pour lui donner une valeur, +1 ou -1 pour la changer, ou %=1:6 pour lancer un dé. Pour deux dés, écrivez deux fois la variable : avec %=1:6, puis avec %+1:6.

code-effect-after-jump = L’effet « { $text } » n’aura jamais lieu : le joueur a déjà changé de salle.
    .hint = Mettez le numéro de salle en dernier.

code-line-after-ending = Cette ligne ne servira jamais : la partie se termine plus haut dans la salle.
    .hint = Placez-la avant la ligne 998 ou 999.

code-marked-assignment = La variable « { $name } » ne changerait pas : le bot en créerait une autre, nommée « { $text } ».
    .hint = Pour modifier une variable, écrivez son nom seul : « { $name } ».

code-space-in-name = Le joueur ne pourrait ni trouver ni prendre « { $text } » : les espaces autour des « | » font partie des noms.
    .hint = Retirez les espaces autour des « | ».

code-line-break-ignored = Ici, le joueur lirait « +n+ » au lieu d’un retour à la ligne.
    .hint = Retirez-le, ou coupez le message avec « {"{{"}0{"}}"} ».

code-included-room-missing = La salle { $number } n’existe pas : le joueur lirait « SALLE:{ $number } » au lieu de son texte.
    .hint = Corrigez le numéro.

code-twine-variable = « { $text } » est écrit pour Twine. Le bot l’affichera tel quel.
    .hint = Une variable se définit sur la ligne d’objets ou par un effet, et s’affiche avec « v_nom_v ».

code-twine-link = « { $text } » est un lien à la façon de Twine. Le bot l’affichera comme du texte, et il ne mènera nulle part.
    .hint = Ajoutez une sortie vers cette salle, sous la ligne d’objets. Son entrée de menu s’écrit après le nom de la salle, avec « § ».

code-item-never-given = L’objet « { $name } » ne se trouve dans aucune salle : le joueur ne l’aura jamais.
    .hint = Vérifiez l’orthographe, placez cet objet dans une salle, ou donnez-le par une action.

code-item-case = Le joueur n’aura jamais « { $name } » : pour le bot, cet objet s’écrit sans majuscule.
    .hint = Écrivez « { $lower } ».

code-wrong-list = Le joueur garderait « { $name } » : le bot le cherche parmi les états alors que c’est un objet, ou l’inverse.
    .hint = Écrivez « inventaire » pour un objet, et « invisible » pour un état.

code-unknown-variable = La variable « { $name } » n’existe nulle part : le joueur lirait « v_{ $name }_v » au lieu d’un nombre, et une condition qui la teste ne serait jamais remplie.
    .hint = Vérifiez l’orthographe et les majuscules, ou donnez-lui une valeur dans une salle.

code-variable-kind = Le joueur ne verrait pas la valeur de « { $name } » : un nombre s’écrit entre v_ et _v, et un texte entre t_ et _t.
    .hint = Écrivez « { $marker } ».

code-menu-too-long = Le menu de cette salle a { $count } entrées ; au-delà de { $limit }, Discord ne l’affiche pas du tout.
    .hint = Retirez des libellés (§), ou répartissez-les entre deux salles.

code-label-length = Ce libellé fait { $count } caractères, et il en faut de 1 à { $limit } : le joueur n’aurait pas de menu du tout.
    .hint = Écrivez quelques mots ou un émoji après « § ».

code-label-reused = Le libellé « { $text } » sert déjà ailleurs : en le choisissant ici, le joueur déclencherait l’autre.
    .hint = Changez l’un des deux : chaque libellé doit être unique dans tout le scénario.

code-unknown-option = Le bot ne connaît pas « { $name } » : choisir cette entrée du menu ne ferait rien.
    .hint = Écrivez rafraichir, inventaire, precedent, une variable (v_pv_v), ou une salle, en minuscules.
code-unknown-text-variable = La variable « { $name } » n’existe nulle part : le joueur lirait « t_{ $name }_t » au lieu d’un texte, et une condition ne verrait jamais sa réponse.
    .hint = Vérifiez l’orthographe, ou ajoutez à la ligne des objets d’une salle « { $name }|variable_t|rien|null|null ».

code-comparison-as-item = Le bot prend « { $text } » pour le nom d’un objet, et non pour une comparaison : cette condition ne serait jamais remplie.
    .hint = Écrivez-la comme « v_pv_v.<.1 ».

code-space-in-item-name = Dans une condition, l’espace de « { $name } » en fait plusieurs objets, que le joueur n’aura jamais.
    .hint = Appelez cet objet « { $other } », ici et là où il se trouve.

code-space-in-answer = Le bot coupe la réponse « { $text } » à l’espace, et prend la suite pour un objet : la bonne réponse serait refusée.
    .hint = Écrivez « { $other } » : toute réponse qui contient ce mot sera acceptée.

code-answer-spelling = Sur Discord, la réponse « { $text } » doit être tapée exactement ainsi : le bot refuserait { $other }. Seul le navigateur pardonne les majuscules et les accents.
    .hint = Ajoutez une ligne par orthographe. Un téléphone met de lui-même une majuscule à la première lettre.

code-answer-not-declared = Tant que le joueur n’a pas répondu, « { $name } » n’existe pas : à son arrivée, le bot affichera une erreur qui dévoile cette condition.
    .hint = Déclarez cette variable sur la ligne d’objets de la salle : « { $name }|variable|=0|null|null ».

code-old-editable-name = Le joueur ne pourra pas modifier « { $name } » : seuls les anciens bots le permettent pour un nom qui finit par _m.
    .hint = S’il doit pouvoir la modifier, appelez cette variable « { $other } » partout.

code-padlock-at-zero = Ce code ne ferme rien : un joueur qui n’en tape aucun passe aussi, car le bot prend alors 0.
    .hint = Choisissez un code qui contient au moins un autre chiffre que 0.

code-padlock-in-rule = Le joueur ne peut pas taper le code { $text } dans un menu ni dans une action : il serait toujours refusé.
    .hint = Mettez ce code sur une sortie, ou écrivez « v_reponse_v.=.{ $text } » dans un événement pour qu’il le donne avec « repondre ».

code-label-ignored = « { $text } » n’apparaîtra pas dans le menu : les conditions d’une sortie ne prennent pas de libellé.
    .hint = Mettez « §{ $text } » après le nom de la salle d’arrivée.

code-item-label-lost = Choisir « { $text } » ne fera rien : « { $name } » figure aussi plus bas dans le fichier, et le bot ne retient que les libellés de cette dernière fois.
    .hint = Écrivez les mêmes libellés partout où « { $name } » figure, ou donnez un autre nom à l’un des deux.

code-item-twice-in-room = Choisir « { $text } » affichera le texte de « { $other } », le premier endroit où se trouve « { $name } » dans cette salle.
    .hint = Ne laissez l’objet qu’à un seul endroit de la salle, ou donnez un autre nom à l’un des deux.

code-item-label-shared = Choisir « { $text } » ne fera rien ici : le bot l’appliquera à « { $other } », qui a le même libellé plus haut.
    .hint = Donnez un libellé différent à chaque objet, par exemple en y mettant son nom.

code-alias-without-label = Le menu proposera « { $text } », mais ce choix sera refusé : cette sortie ne répond qu’au mot « { $name } ».
    .hint = Après la dernière salle, ajoutez une ligne « { $name }§… » avec un libellé différent de celui de la salle. Ou remplacez « { $name }->… » par le seul numéro.

code-named-exit-without-entry = Le menu ne proposera pas « { $text } » : le bot n’y met pas les sorties écrites avec un nom de salle.
    .hint = Écrivez le numéro de la salle.

code-local-file = Le fichier « { $text } » n’est pas joint au scénario : le joueur lirait son nom à la place.
    .hint = Ajoutez ce fichier aux images et aux sons du scénario, ou corrigez son nom.

code-space-in-sound = L’adresse de ce son finit par une espace : le joueur n’entendrait rien.
    .hint = Retirez l’espace avant « >> ».

code-stop-needs-voice = Sur un serveur sans salon vocal « JDR-Bot », le joueur ne verrait rien de ce qui suit « <<stop>> ».
    .hint = Prévenez vos joueurs, ou retirez « <<stop>> ».

code-online-variable = « { $name } » reprendra aussitôt sa valeur de départ : le bot ne retient les variables en _o que pour les scénarios de son propre site.
    .hint = Pour compter pendant une partie, utilisez une variable ordinaire.

## The course of a game

code-unreachable-room = Aucun chemin ne mène du départ à la salle « { $name } ».
    .hint = Ajoutez une sortie vers elle, ou supprimez-la.

code-dead-end = La salle « { $name } » n’a ni sortie ni fin : le joueur y resterait bloqué.
    .hint = Ajoutez une sortie, un retour à la salle précédente ou une fin.

code-no-ending = Le scénario n’a pas de fin : on ne peut ni gagner ni perdre.
    .hint = Ajoutez une victoire dans une salle : « 999|votre texte », ou « end: victory » en YAML.

code-no-victory = Le scénario n’a que des défaites : on ne peut pas gagner.
    .hint = Si ce n’est pas voulu, ajoutez une victoire dans une salle : « 999|votre texte », ou « end: victory » en YAML.
code-victory-after-defeat = Le joueur n’aura jamais cette victoire : la défaite (998) écrite plus haut dans la salle termine la partie avant.
    .hint = Mettez chaque fin dans sa propre salle, et menez à l’une ou à l’autre avec une condition.

code-event-loop = Des événements se renvoient le joueur sans fin : il verrait défiler 26 salles, puis le bot s’arrêterait.
    .hint = Ajoutez une condition qui arrête la boucle.

code-victory-blocked = On ne peut pas gagner : le joueur ne remplit jamais la condition « { $text } ».
    .hint = Vérifiez que le joueur peut obtenir avant d’arriver ici tout ce qu’elle demande.
code-victory-blocked-by-event = On ne peut pas gagner : cet événement emmène toujours le joueur avant qu’il puisse aller dans la salle « { $name } ».
    .hint = Vérifiez sa condition : il se déclenche dès l’entrée dans la salle, puis après chaque objet pris et chaque réponse.

code-victory-blocked-by-defeat = On ne peut pas gagner : cette défaite termine la partie avant que le joueur puisse aller dans la salle « { $name } ».
    .hint = Une ligne 998 s’applique dès l’entrée dans la salle. Mettez-la dans une salle à part, et menez-y avec une condition.

code-victory-out-of-reach = On ne peut pas gagner : le joueur n’arrive jamais dans la salle « { $name } ».
    .hint = Suivez sur la carte les sorties et les événements qui devraient y mener.

code-item-out-of-reach = Impossible de gagner : cette ligne emporte le joueur avant qu’il puisse obtenir « { $name } », dont il a besoin.
    .hint = Une ligne 997 ou 998 s’applique dès l’entrée dans la salle. Mettez une condition à l’événement, ou placez la défaite dans une salle à part.

code-victory-skipped = On ne peut pas gagner : dans la salle « { $name } », le joueur est toujours emmené ailleurs avant la victoire.
    .hint = Ajoutez une condition à l’événement, ou placez la ligne 999 avant lui.

code-room-never-entered = Quoi qu’il fasse, le joueur n’entre jamais dans la salle « { $name } ».
    .hint = Vérifiez les conditions des sorties et des événements qui y mènent.

code-ending-never-reached = Le joueur ne verra jamais cette fin : un événement l’emmène toujours avant.
    .hint = Vérifiez les conditions des événements de cette salle.

code-trap = Le joueur peut se retrouver ici sans plus pouvoir gagner ni perdre, après : { $path }
    .hint = Si ce n’est pas voulu, ajoutez un retour ou une défaite. Vous pouvez rejouer ce chemin sous « Peut-on gagner ? ».

code-trap-at-start = Selon les premiers dés, la partie peut commencer sans qu’aucune fin soit accessible.
    .hint = Vérifiez les tirages de la première salle.

code-victory-unknown = Il y a trop de parties possibles pour savoir si l’on peut gagner.
    .hint = Essayez le scénario dans le navigateur.

code-farthest-game = Les parties essayées ont visité { $count } salles sur { $total }. Les plus proches de la victoire se sont arrêtées ici, sans atteindre la salle « { $name } ».
    .hint = Vérifiez qu’un joueur peut franchir cette ligne. « Jouer depuis cette salle » permet de l’essayer.

## YAML scenarios

code-yaml-syntax = Le bot ne saurait pas lire le fichier à partir d’ici (en anglais : { $detail }).
    .hint = Vérifiez l’alignement de la ligne, et mettez entre guillemets droits (") tout texte qui contient « : » ou commence par un symbole.

code-yaml-indent = Cette ligne est décalée avec une tabulation ou une espace insécable, ce que YAML interdit.
    .hint = Utilisez des espaces ordinaires.

code-yaml-no-break-space = Une espace insécable touche ce deux-points : YAML n’y voit pas la fin d’une clé.
    .hint = Écrivez « clé: valeur », avec une seule espace ordinaire, après le deux-points.
code-yaml-unclosed = Ce signe { $text } n’est pas refermé : le bot ne chargerait pas le scénario.
    .hint = Refermez-le à la fin de la valeur. Si c’est un texte qui commence par un crochet, mettez-le entre guillemets droits (").

code-yaml-colon-missing = Il manque un deux-points sur cette ligne, ou l’espace qui le suit : le bot ne chargerait pas le scénario.
    .hint = Écrivez « clé: valeur ». Si cette ligne continue un texte, décalez-la plus à droite que sa clé.

code-yaml-colon-in-text = Ce deux-points coupe le texte en deux : le bot ne chargerait pas le scénario.
    .hint = Mettez tout le texte entre guillemets droits (").

code-yaml-alignment = Cette ligne n’est pas alignée sur ses voisines : le bot ne chargerait pas le scénario.
    .hint = Ajoutez ou retirez des espaces au début, pour qu’elle commence juste sous les clés de même niveau.

code-yaml-too-deep = Le YAML s’imbrique sur plus de { $limit } niveaux.
    .hint = Cherchez des crochets ou des accolades non refermés.

code-yaml-too-large = Ce fichier dépasse { $limit } éléments, en comptant ceux que répètent les renvois (*nom).
    .hint = Utilisez moins de renvois, ou coupez le scénario en épisodes.

code-yaml-several-documents = Un second document YAML commence ici.
    .hint = Retirez la ligne « --- » qui le précède.

code-key-missing = La clé obligatoire « { $name } » manque ou est vide.
    .hint = Ajoutez « { $name }: » suivi de sa valeur, aligné sur les clés voisines.

code-duplicate-id = Deux salles ont l’identifiant « { $name } ».
    .hint = Renommez l’une des deux.

code-number-order = Le numéro { $text } vient après le numéro { $other }.
    .hint = Les « num » doivent croître dans l’ordre du fichier.

code-unknown-room = La salle « { $name } » n’existe pas.
    .hint = Écrivez l’identifiant d’une salle, ou « previous ».

code-unknown-tag = Le tag « { $name } » n’existe pas.
    .hint = Déclarez-le sous « tags ».

code-unknown-model = Le modèle « { $name } » n’existe pas.
    .hint = Déclarez-le sous « models ».

code-unknown-event = L’événement global « { $name } » n’existe pas.
    .hint = Déclarez-le sous « global_events ».

code-unknown-timer = Le minuteur global « { $name } » n’existe pas.
    .hint = Déclarez-le sous « global_timers ».

code-bad-value = « { $text } » n’est pas une valeur possible de « { $name } ».
    .hint = Choisissez parmi : { $allowed }.

code-online-name = Le nom de la variable en ligne « { $name } » doit finir par _o.
    .hint = Écrivez « { $name }_o ».
code-yaml-refused = Le bot refusera sans doute le fichier à cet endroit (en anglais : { $detail }).
    .hint = Mettez cette valeur entre guillemets droits (").

code-yaml-tab = Cette ligne contient une tabulation : le bot refusera sans doute le fichier.
    .hint = Remplacez-la par des espaces.

code-yaml-tag = En YAML, « { $text } » ne veut pas dire « sans » : le bot refusera sans doute le fichier.
    .hint = Pour « ne pas avoir cet objet », remplacez « ! » par « - ». Si c’est un texte, mettez-le entre guillemets droits (").

code-yaml-control-character = Il y a ici un caractère invisible, souvent dû à des accents abîmés : le bot refusera sans doute le fichier.
    .hint = Effacez ce mot et retapez-le, puis cherchez les autres accents abîmés.

code-yaml-number = Sans guillemets, le bot lira sans doute { $number } au lieu de « { $text } ».
    .hint = Mettez cette valeur entre guillemets droits (").

code-yaml-cut-at-hash = Le joueur ne lirait que « { $text } » : sans guillemets, tout ce qui suit « # » est un commentaire.
    .hint = Mettez tout le texte entre guillemets droits ("). Si c’est bien un commentaire, ajoutez une espace après « # ».

code-unknown-key = Le bot ne connaît sans doute pas « { $name } » à cet endroit : cette ligne risque de ne rien faire.
    .hint = Vérifiez son orthographe et son alignement.

code-duplicate-key = La clé « { $name } » figure deux fois : seule la dernière compte.
    .hint = Réunissez les deux, ou ajoutez le tiret qui commence un nouvel élément.

code-key-expected = Il manque « { $name } » : cet élément ne servira sans doute à rien.
    .hint = Ajoutez « { $name }: » suivi de sa valeur.

code-needs-quotes = Sans guillemets, le bot ne lira sans doute pas la valeur de « { $name } » telle que vous l’avez écrite.
    .hint = Mettez-la entre guillemets droits (").

code-bare-boolean = Sans guillemets, le bot lira sans doute « True » ou « False » au lieu de « { $text } ».
    .hint = Écrivez "{ $text }".

code-unexpected-shape = Sous « { $name } », le bot attend des paires « clé: valeur ».
    .hint = Comparez avec l’exemple de l’aide.

code-do-on-choice = Un choix n’utilise pas « do » : cet effet sera ignoré.
    .hint = Écrivez « effect ».

code-condition-on-object = Un objet n’accepte pas de condition : elle sera ignorée.
    .hint = Donnez l’objet par un événement ou une action.

code-text-without-condition = Sans « if », ce texte ne s’affichera jamais.
    .hint = Ajoutez une condition au choix, ou déplacez le texte dans la salle d’arrivée.

code-block-after-fallback = Ce texte ne s’affichera jamais : un bloc sans « if » le précède.
    .hint = Mettez le bloc sans « if » en dernier.

code-event-after-jump = Cet événement ne se produira jamais : le précédent emmène toujours le joueur.
    .hint = Placez-le avant, ou ajoutez une condition au précédent.

code-condition-unreadable = Le bot risque de ne pas comprendre cette condition à partir de « { $text } ».
    .hint = Écrivez par exemple « cle v_pv_v >= 5 », avec des espaces autour de la comparaison.

code-effect-unreadable = Le bot risque de ne pas comprendre l’effet « { $text } » : il ne se passerait rien.
    .hint = Écrivez par exemple « pv.+.1 » ou « cle&&inventory&&description ».

code-marked-item = « { $text } » ne désigne pas un objet.
    .hint = Écrivez son nom seul : « { $name } ».

code-old-timer-spelling = « global_timer: » est une ancienne graphie.
    .hint = Écrivez « timer_global: ».

code-event-never-enabled = Rien n’active l’événement global « { $name } ».
    .hint = Ajoutez « state: ON », ou l’effet « event_global:{ $name }:ON ».

code-timer-never-started = Rien ne lance le minuteur global « { $name } ».
    .hint = Ajoutez « state: ON », ou l’effet « timer_global:{ $name }:ON ».

code-model-calls-itself = Le modèle « { $name } » s’appelle lui-même, et n’en finirait donc jamais : { $text }.
    .hint = Retirez cet appel. Pour refaire un tour, utilisez « to » avec l’une des salles du modèle.

code-not-played = Pasapas ignore ce que le bot fait de « { $text } », et joue sans. Il ne dira donc jamais que ce scénario est ingagnable.
    .hint = Essayez ce passage sur Discord.

code-guessed-order = À cause de « { $name } », l’effet de cette ligne dépend de l’ordre dans lequel la salle se déroule. Ici : init, le texte, les objets invisibles, puis les événements de chaque liste.
    .hint = Le wiki ne donne pas cet ordre. Pour en être sûr, mettez les deux lignes dans les « events » de la salle.

code-guessed-departure = Cet événement et celui d’une autre liste peuvent tous deux emmener le joueur ailleurs. Nous supposons lequel passe en premier.
    .hint = Mettez-les dans la même liste, ou donnez-leur des conditions qui s’excluent.

code-guessed-repeat = Ici, cet événement se rejoue chaque fois qu’on prend un objet dans sa salle, comme au format .txt. Le bot ne le joue peut-être qu’à l’entrée.
    .hint = Déplacez l’événement ou l’objet dans une autre salle.

code-guessed-typing = Ici, un bouton masqué ou grisé peut toujours être tapé comme une commande. Le bot le refuse peut-être.
    .hint = Répétez le test dans « if ».

code-guessed-label = Ce choix peut tenir son bouton de « global_aliases » ou de sa salle d’arrivée. Ici, c’est « { $text } ».
    .hint = Donnez-lui son propre « button ».

code-guessed-timer = Ici, le minuteur d’une salle affiche son « text » au départ, et applique son « do » à la fin. Le wiki ne dit pas quand.
    .hint = Mettez-les dans un autre événement, ou dans la salle où mène le minuteur.

code-guessed-trigger = Ici, « trigger_event » ne déclenche « { $name } » que si cette condition est remplie, que l’événement soit actif ou non.
    .hint = Mettez la condition sur la ligne qui le déclenche.

code-guessed-model = Ici, un modèle commence dans sa première salle, après les événements de celle-ci, et « end_model » ramène aux choix de celle-ci.
    .hint = Le wiki en dit peu. Appelez un modèle depuis une salle qui ne contient rien d’autre, et quittez-le par ses « exits ».

code-guessed-spelling = Le wiki ne mentionne pas « { $text } » pour le YAML. Ici, cela se joue comme au format .txt.
    .hint = Comparez avec des espaces, comme dans « v_pv_v > 0 », et tenez-vous-en à « = », « + » et « - ».

code-guessed-value = Le bot fixe lui-même « { $text } », ou le garde d’une partie à l’autre. Ici, sa valeur est celle d’une première partie au format .txt.
    .hint = N’en faites dépendre aucune fin, ou essayez cela sur Discord.

code-lost-in-our-reading = Tel que Pasapas le joue, aucune partie ne gagne. Cela vient peut-être d’une de nos suppositions sur le YAML : le verdict reste donc ouvert.
    .hint = Regardez où les parties se sont arrêtées, ainsi que les autres remarques.
