title: "Mon aventure"
rooms:
  - id: depart
    text: "Décrivez ici le premier lieu."
    choices:
      - to: arrivee
        button: "Continuer"
  - id: arrivee
    text: "Racontez ici la fin de l’histoire."
    events:
      - end: victory
        text: "Vous avez gagné !"
