## Revisions

note = Ce qui change (facultatif)
note-hint = Quelques mots pour l’historique. Ils ne sont pas publics.
you = Vous
restored-from = Retour à la version { $subject }
see-revision = Voir
see-its-page = Voir sa page
all-revisions = Toutes les versions
warning-count = { $count ->
    [one] { $count } avertissement
   *[other] { $count } avertissements
 }
badge-no-errors = Sans erreur
badge-solved = Résolue
badge-unfinished = En cours
badge-mistake = Erreur à l’étape { $subject }
badge-no-solution = Aucune solution
badge-several-solutions = Plusieurs solutions

## Comparing two of them

changes = Modifications
changes-of = Modifications de « { $subject } »
from-revision = De la version
to-revision = À la version
compare = Comparer
legend-removed = Retiré
legend-added = Ajouté
same-lines = Aucune ligne du texte ne change.
changes-cut = Il y a d’autres modifications, trop nombreuses pour cette page.
too-long-to-compare = Ce texte a trop de lignes pour être comparé ici. Téléchargez les deux versions depuis son historique.
medium-added = Le fichier « { $subject } » est ajouté.
medium-replaced = Le fichier « { $subject } » est remplacé.
medium-removed = Le fichier « { $subject } » est retiré.

## When another revision has come since a form was opened

conflict-kept = Votre texte est intact, et rien n’a été écrasé.
conflict-clashes = { $count ->
    [0] Vos modifications ne touchent pas les mêmes lignes : elles peuvent être fusionnées.
    [one] Un passage a été modifié des deux côtés : choisissez ce qu’il faut y garder, et le reste sera fusionné.
   *[other] { $count } passages ont été modifiés des deux côtés : choisissez ce qu’il faut y garder, et le reste sera fusionné.
 }
conflict-no-merge = Les deux textes ne peuvent pas être fusionnés automatiquement. Reportez dans le vôtre ce qu’il faut garder de l’autre, puis publiez-le tel quel.
conflict-changes = Ce qui a changé pendant que vous écriviez
clash-at = Ligne { $subject } de votre texte
clash-everywhere = Dans tous ces passages
keep-theirs = Garder ce qui est en ligne
keep-mine = Garder ce que j’ai écrit
keep-both = Garder les deux, l’un après l’autre
merge = Fusionner et publier
overwrite = Publier mon texte tel quel
overwrite-text = Ce qui a changé pendant que vous écriviez ne sera plus en ligne. La version { $subject } restera dans l’historique.
overwrite-now = Publier sans fusionner
restore-outdated = La version { $subject } est arrivée depuis que vous avez ouvert l’historique. Elle y restera, même si vous remplacez le texte en ligne.
see-changes = Voir les modifications
workshop-outdated = Une autre version a été publiée depuis le début de ce brouillon. Vous pourrez les fusionner au moment de publier.
