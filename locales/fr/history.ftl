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
