## Exercises

exercises = Exercices
    .lead = Dans chacune de ces grilles, cette technique est le coup le plus simple. À vous de le trouver, avec des indices au besoin.
    .start = S’entraîner
    .solved = réussi
practise-this = S’y entraîner
exercise-number = Exercice { $subject }
exercise-lesson = Revoir la leçon
exercise-how = Touchez sa case, puis son chiffre.
exercise-place = Trouvez un chiffre que cette technique permet de placer.
    .short = { $subject } : placez un chiffre.
    .digit = Le chiffre à placer est un { $subject }.
    .wrong = Non, le { $digit } ne va pas en { $cell }. Essayez encore.
    .otherwise = { $cell } vaut bien { $digit }, mais cette technique ne le prouve pas ici. Cherchez un autre chiffre.
exercise-remove = Trouvez un candidat que cette technique permet de barrer.
    .short = { $subject } : barrez un candidat.
    .digit = Le candidat à barrer est un { $subject }.
    .wrong = Non, on ne peut pas barrer le { $digit } en { $cell }. Essayez encore.
    .otherwise = Le { $digit } en { $cell } est bien faux, mais cette technique ne le prouve pas ici. Cherchez un autre candidat.
exercise-filled = { $cell } est déjà remplie. Touchez d’abord une case vide.
exercise-no-candidate = Il n’y a pas de { $digit } à barrer en { $cell }. Choisissez l’un de ses petits chiffres.
exercise-right = Bravo !
exercise-hint = Un indice
    .digit = Où regarder ?
    .place = Voir la réponse
exercise-next = Exercice suivant
exercise-offline = Le serveur ne répond pas. Votre réponse partira dès son retour.

## A puzzle without its answer

puzzle = Sudoku à résoudre
    .invitation = Essayez-le dans votre navigateur, avec des indices si vous en demandez.
    .in-a-post = Touchez la grille pour l’essayer.
    .home = Pasapas
    .solution = Voir la solution
    .make-log = En faire ma résolution
    .share = Partager la grille sans sa solution
    .why = Le lien ouvre la grille à résoudre. Aucune étape ni technique n’apparaît avant que le lecteur ne le demande.
    .link = Lien, que Discord affiche avec sa grille
    .post = En message de forum
    .see = Voir ce qu’ils verront

## Sudoku on paper

print = Imprimer
    .walkthrough = L’imprimer
    .puzzle = Imprimer la grille
    .cut = Cette page contient les { $count } premières images.
    .rest = Voir les suivantes
sheet = Une fiche à imprimer
    .technique = Technique
    .count = Combien (1 à 6)
    .first = À partir du n°
    .out-of-range = Une fiche compte de 1 à 6 exercices, numérotés de 1 à { $subject }.
    .own-grids = Ou imprimez vos propres grilles
    .change-grids = Vos grilles
    .exercises = Imprimer plutôt des exercices
    .how = Collez de une à six grilles : 81 caractères, neuf lignes, un message de forum ou une résolution. Seuls leurs chiffres de départ sont imprimés.
    .grid = Grille { $subject }
    .number = N° { $subject }
    .make = Préparer la fiche
    .of-own-grids = Sudoku
    .no-grid = Collez au moins une grille.
    .several-solutions = Cette grille a plusieurs solutions, elle n’aurait donc pas de corrigé. Il lui manque sans doute un chiffre.
    .answers = { $subject } : corrigé
    .other-answers = La technique peut aussi s’appliquer ailleurs. L’adresse de chaque grille permet de vérifier toute autre réponse.

## A scenario on paper

prose = Relire le texte
    .how = L’étiquette d’un passage l’ouvre dans l’atelier.
    .everywhere = Dans tout le scénario
    .line = ligne { $subject }
    .partial = Ce scénario est trop grand pour être lu en entier : certains passages manquent ici.
word-count = { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
prose-role =
    .title = Titre
    .story = Récit
    .place = En examinant
    .taking = En prenant
    .description = Description
    .entering = En entrant
    .answering = Après une réponse
    .refusal = Sortie refusée
    .passing = Sortie franchie
    .event = Événement
    .action = Action
    .action-refused = Refus
    .victory = Victoire
    .defeat = Défaite
    .menu = Choix du menu
    .hud = À côté du récit
answer-sheet = Imprimer le corrigé
    .dice = Chaque chemin a été joué jusqu’au bout. Là où l’on lance des dés, un autre tirage peut demander d’autres commandes.
secret = Codes et réponses
    .code = code
    .answer = réponse
    .password = sortie
    .command = action
    .none = Le joueur n’a aucun code ni aucun mot à trouver.
