# The techniques: their names, and the sentence that explains each use of one.

## Words that the sentences are made of

word-and = et
word-or = ou
word-then = puis
word-also = ainsi que
word-candidates = candidats
number-2 = deux
number-3 = trois
number-4 = quatre
some-rows = { $count ->
    [one] la ligne { $labels }
   *[other] les lignes { $labels }
 }
some-columns = { $count ->
    [one] la colonne { $labels }
   *[other] les colonnes { $labels }
 }
box-1 = la région en haut à gauche
box-2 = la région du haut
box-3 = la région en haut à droite
box-4 = la région de gauche
box-5 = la région centrale
box-6 = la région de droite
box-7 = la région en bas à gauche
box-8 = la région du bas
box-9 = la région en bas à droite
the-digit = le { $digit }
digits-in = { $digits } en { $cells }

## What a single, a choice mark or a listed set rests on

clue-digits = { $count ->
    [one] le { $digit } en { $cells }
   *[other] les { $digit } en { $cells }
 }
clue-mark = le { $digit } marqué en { $cells }
clue-set = { $count ->
    [2] la paire en { $cells }
   *[other] le triplet en { $cells }
 }
clue-lists = ce qui a déjà été barré en { $cells }
clues-and-last = { $first }, et par { $last }
ruled-out-elsewhere = { $count ->
    [one] Ailleurs, il est exclu par { $clues }.
   *[other] Ailleurs, ils sont exclus par { $clues }.
 }
others-ruled-out = Tout autre chiffre est déjà en vue, ou exclu par { $clues }.
others-in-sight = Tous les autres chiffres sont déjà en vue.
single-by-marks = La case { $cell } ne peut valoir que { $digit }.

## What is written down by hand

jotting-mark = Marque de choix
    .why = Dans { $house }, le { $digits } ne peut aller qu’en { $places } : on le marque entre ces cases.
jotting-pair = Paire
jotting-triple = Triplet
jotting-hidden-set = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells } : on les note dans ces cases.
jotting-naked-set = Les cases { $cells } ne peuvent prendre que les chiffres { $digits } : on les note dans ces cases.

## The reason for each link of a chain

claim-true = le { $digit } soit en { $to }
claim-false = { $count ->
    [one] le { $digit } ne soit pas en { $to }
   *[other] le { $digit } ne soit dans aucune des cases { $cells }
 }
supposition = Supposons que { $claim }.
    .next = Supposons maintenant que { $claim }.
weak-link =
    .cell = La case { $to } vaut { $x }, et donc pas { $digit }.
    .house = Le { $digit } en { $from } exclut le { $digit } en { $cells }, dans { $house }.
    .unknown = D’après la chaîne, le { $x } en { $from } exclut le { $digit } en { $cells }.
strong-link =
    .cell = Sans le { $x }, { $to } vaut { $digit }, son dernier candidat.
    .house = { $count ->
        [one] Le { $digit } va alors en { $to }, sa dernière place dans { $house }.
       *[other] Le { $digit } va alors en { $to }, ses dernières places dans { $house }.
    }
    .set = Sans le { $x }, les cases { $set } se partagent les chiffres { $digits } : le { $digit } est en { $to }.
    .unknown = D’après la chaîne, sans le { $x } en { $from }, le { $digit } est en { $to }. La grille seule ne montre pas pourquoi.
waiting-link =
    .cell = Sans le { $x }, { $to } a un candidat de moins.
    .house = Sans { $from }, le { $digit } a une place de moins dans { $house }.
ending =
    .dead-end = L’hypothèse est donc fausse.
    .contradiction = Cela contredit ce qui précède : l’hypothèse est donc fausse.
    .loop = On est revenu au point de départ : c’est une boucle.
    .either-way = Dans les deux cas, on barre { $removed }.
    .removed = On barre { $removed }.
    .one-end = L’un des deux est donc vrai : { $first }, ou { $last }.

## Deductions

deduction-clean-up = Mise à jour des candidats
    .why = Ces candidats voient déjà leur chiffre dans leur ligne, leur colonne ou leur région : on les barre.
replacing-notes = Notes remplacées
    .why = La suite demande tous les candidats : ils remplacent donc les notes.
marks-run-out = Passage aux candidats
    .why = Les marques de choix, les paires et les triplets ne donnent plus de chiffre. On note désormais tous les candidats de chaque case.
deduction-marks-applied = Ce qu’on savait déjà
    .why = Ce qui a été marqué ou noté plus tôt reste vrai : on barre tout ce que cela exclut.
marks-rubbed-out = Les candidats disent maintenant tout ce que disaient les marques : on efface celles-ci.
dead-end-clash = Le { $digit } figure deux fois dans { $house } : en { $cells }.
dead-end-cell = Il ne reste plus aucun chiffre possible en { $cell }.
dead-end-house = Le { $digit } n’a plus aucune place dans { $house }.
correction = Il faut d’abord retirer { $digits }, qui { $count ->
        [one] est faux
       *[other] sont faux
    }.
    .name = Correction
    .because = Supposons en effet qu’on garde { $digits }.
deduction-full-house = Dernière case
    .why = Dans { $house }, il ne manque plus que le { $digit } : il va en { $cell }.
deduction-hidden-single = Singleton caché
    .why = Dans { $house }, le { $digit } ne peut aller qu’en { $cell }.
deduction-naked-single = Singleton nu
    .why = La case { $cell } voit déjà tous les chiffres, sauf le { $digit }.
deduction-last-candidate = Singleton nu
    .why = Il ne reste qu’un candidat en { $cell } : le { $digit }.
deduction-pointing = Candidats verrouillés
    .why = Dans { $house }, le { $digit } est forcément dans { $other }, qui ne peut pas en avoir un autre : on barre { $removed }.
deduction-claiming = Candidats verrouillés
    .why = { deduction-pointing.why }
deduction-naked-pair = Paire nue
    .why = Les cases { $cells } se partagent les chiffres { $digits }. Aucune case qui les voit toutes ne peut les prendre : on barre { $removed }.
deduction-naked-triple = Triplet nu
    .why = { deduction-naked-pair.why }
deduction-naked-quad = Quadruplet nu
    .why = { deduction-naked-pair.why }
deduction-hidden-pair = Paire cachée
    .why = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells }. Ces cases leur sont réservées : on barre { $removed }.
deduction-hidden-triple = Triplet caché
    .why = { deduction-hidden-pair.why }
deduction-hidden-quad = Quadruplet caché
    .why = { deduction-hidden-pair.why }
deduction-x-wing = X-Wing
    .why = Dans { $base }, les { $number } { $digit } ne peuvent aller que dans { $cover }. Cela en fait un pour chacune, sans place pour un autre : on barre { $removed }.
deduction-swordfish = Swordfish
    .why = { deduction-x-wing.why }
deduction-jellyfish = Jellyfish
    .why = { deduction-x-wing.why }
deduction-finned-x-wing = X-Wing à nageoire
    .why = Sans { $digit } en { $fins } (la nageoire), les { $number } { $digit } à placer dans { $base } vont dans { $cover }, un dans chacune, ce qui exclut { $removed }. Si la nageoire est vraie, elle a le même effet, car elle est dans la même région.
deduction-finned-swordfish = Swordfish à nageoire
    .why = { deduction-finned-x-wing.why }
deduction-finned-jellyfish = Jellyfish à nageoire
    .why = { deduction-finned-x-wing.why }
deduction-skyscraper = Gratte-ciel
    .why = Le { $digit } n’a que deux places dans { $house }, et deux dans { $other }. Il ne peut pas être à la fois en { $middle }, qui se voient. Il est donc en { $start } ou en { $end }, ce qui exclut { $removed }.
deduction-two-string-kite = Cerf-volant
    .why = { deduction-skyscraper.why }
deduction-empty-rectangle = Rectangle vide
    .why = Dans { $house }, le { $digit } est en { $start } ou en { $near }. S’il est en { $near }, celui de { $other } est repoussé en { $end }. Dans les deux cas, on barre { $removed }.
deduction-xy-wing = XY-Wing
    .why = Si { $pivot } vaut { $x }, { $start } vaut { $digit }. Si { $pivot } vaut { $y }, c’est { $end } qui vaut { $digit }. Dans les deux cas, on barre { $removed }.
deduction-xyz-wing = XYZ-Wing
    .why = Si { $pivot } vaut { $x }, { $start } vaut { $digit }. Si { $pivot } vaut { $y }, { $end } vaut { $digit }. Sinon, c’est { $pivot } qui vaut { $digit }. Dans tous les cas, on barre { $removed }.
deduction-w-wing = W-Wing
    .why = Si { $start } et { $end } valaient toutes deux { $x }, { $house } n’aurait plus de place pour son { $x }. L’une des deux vaut donc { $digit } : on barre { $removed }.
deduction-rectangle-1 = Rectangle unique de type 1
    .why = Si { $corners } ne contenaient que { $pair }, on pourrait les échanger : la grille aurait deux solutions. Seule { $roof } peut prendre un autre chiffre, et le doit donc : on barre { $removed }.
deduction-rectangle-2 = Rectangle unique de type 2
    .why = Si { $corners } ne contenaient que { $pair }, on pourrait les échanger : la grille aurait deux solutions. Il y a donc un { $extras } en { $roof }, ce qui exclut { $removed }.
deduction-rectangle-3 = Rectangle unique de type 3
    .why = Si { $corners } ne contenaient que { $pair }, on pourrait les échanger : la grille aurait deux solutions. Donc { $roof } vaut { $extras }, et se partage avec { $cells } les chiffres { $digits } : on barre { $removed }.
deduction-rectangle-4 = Rectangle unique de type 4
    .why = Si { $corners } ne contenaient que { $pair }, on pourrait les échanger : la grille aurait deux solutions. Dans { $houses }, le { $digit } est en { $roof } : l’autre de ces deux cases ne peut donc pas valoir { $other }. On barre { $removed }.
deduction-rectangle-5 = Rectangle unique de type 5
    .why = { deduction-rectangle-2.why }
deduction-rectangle-6 = Rectangle unique de type 6
    .why = Dans { $houses }, le { $digit } ne sort pas du rectangle. S’il était en { $roof }, il serait dans les deux, et les deux autres coins vaudraient { $other }. On pourrait alors échanger les { $digit } et les { $other } de ces quatre cases : la grille aurait deux solutions. On barre { $removed }.
deduction-hidden-rectangle = Rectangle unique caché
    .why = Si { $cell } valait { $other }, le { $digit } n’aurait plus que { $sides } dans { $houses }, et { $floor } vaudrait { $other }. On pourrait alors échanger les { $digit } et les { $other } de ces quatre cases : la grille aurait deux solutions. On barre { $removed }.
deduction-bug = BUG+1
    .why = Sans le { $digit } en { $cell }, chaque case aurait deux candidats et chaque chiffre deux places : la grille ne pourrait pas avoir une solution unique. Donc { $cell } vaut { $digit }.
deduction-x-chain = Chaîne X
    .why = { deduction-aic.why }
deduction-xy-chain = Chaîne XY
    .why = { deduction-aic.why }
deduction-aic = Chaîne alternée
    .why = { $count ->
        [3] { deduction-aic.short }
        [5] { deduction-aic.short }
       *[other] Si le { $digit } n’est pas en { $start }, alors, de proche en proche, { $count } liens amènent le { $last } en { $end }. L’un des deux bouts de la chaîne est donc vrai, et chacun exclut { $removed }.
    }
    .short = Si le { $digit } n’est pas en { $start }, cela place { $path }. L’un des deux bouts de la chaîne est donc vrai, et chacun exclut { $removed }.
deduction-aic-placing = Chaîne alternée
    .why = Si le { $digit } n’était pas en { $cell }, de proche en proche, { $count } liens l’y placeraient quand même. Donc { $cell } vaut { $digit }.
deduction-als-chain = Chaîne à ALS
    .why = { deduction-aic.why } Un groupe coloré a un seul chiffre de trop : privé de l’un, il prend tous les autres.
deduction-loop = Boucle continue
    .why = La chaîne revient à son départ : chaque flèche en pointillé a donc une extrémité vraie. Ce qu’excluent ses deux extrémités est faux : on barre { $removed }.
deduction-loop-with-sets = Boucle continue à ALS
    .why = La chaîne revient à son départ : chaque flèche en pointillé a donc une extrémité vraie, et chaque groupe coloré prend tous ses chiffres hors de la chaîne. On barre { $removed }.
deduction-als-xz = ALS-XZ
    .why = Deux groupes ont chacun un chiffre de plus que de cases : { $one } d’une part, { $other } de l’autre. Leurs { $x } se voient : l’un des groupes doit s’en passer, et prend alors tous ses autres chiffres, dont { $z }. Quel qu’il soit, cela exclut { $removed }.
deduction-als-xz-double = ALS-XZ à double lien
    .why = Deux groupes ont chacun un chiffre de plus que de cases : { $one } d’une part, { $other } de l’autre. Leurs chiffres { $x } se voient : chaque groupe en prend un, se passe de l’autre, et prend donc tout le reste. Cela exclut { $removed }.
deduction-forcing-chain-cell = Chaîne forcée
    .why = Si { $cell } valait { $digit }, de proche en proche, les { $count } liens ne laisseraient aucun candidat en { $end }. On barre donc { $removed }.
deduction-forcing-chain-house = Chaîne forcée
    .why = Si { $cell } valait { $digit }, de proche en proche, les { $count } liens ne laisseraient aucune place au { $x } dans { $house }. On barre donc { $removed }.
deduction-forcing-net-cell = Réseau forcé
    .why = { deduction-forcing-chain-cell.why }
deduction-forcing-net-house = Réseau forcé
    .why = { deduction-forcing-chain-house.why }

## The techniques, as the help presents them

technique-hidden-single = Singleton caché
    .about = Prenez un chiffre et une ligne, une colonne ou une région. Écartez les cases qui voient déjà ce chiffre : s’il n’en reste qu’une, il y va. Inutile de noter les candidats.
technique-naked-single = Singleton nu
    .about = Prenez une case, et écartez les chiffres de sa ligne, de sa colonne et de sa région. S’il n’en reste qu’un, c’est le sien.
technique-locked-candidates = Candidats verrouillés
    .about = Si, dans une région, toutes les places d’un chiffre sont alignées, le reste de cette ligne ou de cette colonne ne peut plus le recevoir. Cela vaut aussi dans l’autre sens : si toutes ses places dans une ligne sont dans la même région, on le barre du reste de la région.
technique-naked-subset = Paire, triplet ou quadruplet nu
    .about = Quand deux cases d’une même ligne, colonne ou région n’ont à elles deux que deux candidats, elles se les partagent, et on les barre des autres cases. Il en va de même pour trois cases et trois candidats, ou quatre et quatre.
technique-hidden-subset = Paire, triplet ou quadruplet caché
    .about = Quand deux chiffres n’ont que les deux mêmes places dans une ligne, une colonne ou une région, ces cases leur sont réservées : on y barre les autres candidats. Il en va de même à trois ou à quatre.
technique-fish = X-Wing, Swordfish et Jellyfish
    .about = Suivez un seul chiffre. Si, dans deux lignes, il ne peut aller que dans les deux mêmes colonnes, ces lignes fournissent le chiffre aux deux colonnes : on le barre ailleurs dans celles-ci. C’est un X-Wing ; à trois lignes, un Swordfish ; à quatre, un Jellyfish. On peut échanger lignes et colonnes.
technique-skyscraper = Gratte-ciel
    .about = Cherchez deux lignes, ou deux colonnes, où un chiffre n’a que deux places. Si une place de l’une est en face d’une place de l’autre, elles ne peuvent pas être vraies toutes les deux : l’une des deux autres l’est. On barre le chiffre dans les cases qui voient ces deux sommets.
technique-two-string-kite = Cerf-volant
    .about = Cherchez une ligne et une colonne où un chiffre n’a que deux places, avec une place de chacune dans la même région. L’une des deux extrémités libres est vraie : on barre le chiffre dans la case qui les voit toutes les deux.
technique-empty-rectangle = Rectangle vide
    .about = Dans une région, les places d’un chiffre tiennent sur une ligne et une colonne : le chasser de l’une le repousse sur l’autre. Avec, hors de la région, un alignement où il n’a que deux places, on trouve une case d’où il est exclu dans les deux cas.
technique-xy-wing = XY-Wing
    .about = Trois cases à deux candidats : un pivot XY, qui voit deux ailes XZ et YZ. Quel que soit le chiffre du pivot, une aile vaut Z. On barre Z dans les cases qui voient les deux ailes.
technique-xyz-wing = XYZ-Wing
    .about = C’est un XY-Wing dont le pivot a aussi le candidat Z. L’une des trois cases vaut Z : on ne le barre donc que dans les cases qui les voient toutes les trois.
technique-w-wing = W-Wing
    .about = Deux cases ont les deux mêmes candidats, X et Z, et voient chacune l’une des deux seules places de X dans une ligne, une colonne ou une région. Elles ne peuvent pas valoir X toutes les deux : on barre Z dans les cases qui les voient l’une et l’autre.
technique-unique-rectangle = Rectangle unique
    .about = Quatre cases en rectangle, à cheval sur deux régions, ne peuvent pas finir avec seulement deux chiffres : on pourrait les échanger, et la grille aurait deux solutions. On barre donc tout ce qui y mènerait. Le raisonnement ne vaut que pour une grille à solution unique, ce que Pasapas vérifie d’abord.
technique-bug = BUG+1
    .about = En fin de grille, il arrive que toutes les cases vides aient deux candidats, sauf une qui en a trois. Le bon est celui qui figure trois fois dans sa ligne, sa colonne et sa région : sans lui, la grille n’aurait pas une solution unique.
technique-finned-fish = Poisson à nageoire
    .about = C’est un X-Wing, un Swordfish ou un Jellyfish avec quelques candidats en trop dans une seule région : la nageoire. Ou bien le poisson s’applique, ou bien la nageoire est vraie. On ne barre que ce qui est exclu dans les deux cas.
technique-x-chain = Chaîne X
    .about = Une chaîne sur un seul chiffre. Une flèche pleine, ou lien fort, se lit « s’il n’est pas ici, il est là » ; une flèche en pointillé, ou lien faible, « s’il est ici, il n’est pas là ». Quand elles alternent, avec un lien fort à chaque bout, l’une des deux extrémités est vraie.
technique-xy-chain = Chaîne XY
    .about = Une suite de cases à deux candidats, dont chacune impose son chiffre à la suivante. Si la chaîne commence et finit par le même chiffre, l’une des extrémités le contient : on le barre dans les cases qui les voient toutes les deux.
technique-aic = Chaîne alternée (AIC)
    .about = La forme générale des chaînes : les liens forts et faibles alternent, entre deux cases ou dans une même case, et un maillon peut être un groupe de deux ou trois cases. L’une des extrémités est vraie : on barre ce qu’elles excluent toutes les deux. Si, de plus, elles s’excluent l’une l’autre, c’est une boucle continue : il en va de même des deux bouts de chaque lien faible.
technique-als-xz = ALS-XZ
    .about = Un ensemble presque verrouillé (ALS) est un groupe de cases d’une même ligne, colonne ou région qui a un candidat de plus que de cases. Si deux groupes ne peuvent pas prendre tous les deux un chiffre X, l’un d’eux prend tous ses autres chiffres. Un chiffre Z qu’ils ont en commun est donc dans l’un ou dans l’autre.
technique-als-chain = Chaîne à ensembles presque verrouillés
    .about = Un ensemble presque verrouillé (ALS) qui perd un chiffre prend tous les autres : deux quelconques de ses chiffres forment donc un lien fort. Une chaîne peut le traverser comme une case à deux candidats. On l’écrit en entier : (5=37)L1C12 se lit « sans le 5, L1C1 et L1C2 contiennent le 3 et le 7 ».
technique-forcing-chain = Chaîne forcée
    .about = En dernier recours, on suppose un candidat vrai et on en suit les conséquences. Si elles vident une case, ou laissent un chiffre sans place, ce candidat est faux. On parle de réseau quand une conséquence en demande plusieurs autres à la fois.
