title: "Le grenier"
markdown: none
vars:
  allumettes: 3
rooms:
  - id: palier
    button: "Redescendre sur le palier"
    text: "Une commode, et la trappe du grenier."
    hud: {position: top-right, text: "Allumettes : v_allumettes_v"}
    objects:
      - name: bougie
        location: commode
        description: "Un bout de bougie."
        pickup_text: "Vous prenez la bougie."
        pickup_reaction: "Prendre la bougie"
    choices:
      - to: grenier
        button: "Allumer la bougie et monter"
        if: "bougie v_allumettes_v > 0"
        effect: "allumettes.-.1"
        text_ko: "Il fait trop sombre là-haut."
    events:
      - if: "v_allumettes_v = 0"
        end: defeat
        text: "Vous avez brûlé votre dernière allumette."
  - id: grenier
    text:
      - if: "v_allumettes_v = 0"
        text: "C’est votre dernière chance. La flamme vacille déjà."
      - text: "Une malle dort sous les poutres. La bougie ne tiendra pas longtemps."
    events:
      - timer: flamme
        duration: "20"
        to: palier
      - button: "Fouiller la malle"
        max: 1
        do: "guirlande&&inventory&&Une guirlande dorée."
        text:
          - if: "_max_atteint_"
            text: "Il n’y a plus rien."
          - text: "Les décorations sont là !"
    choices:
      - to: palier
      - to: salon
        button: "Aller décorer le sapin"
        if: "guirlande"
        visible-if: "guirlande"
  - id: salon
    text: "Le sapin brille de mille feux."
    events:
      - end: victory
        text: "Gagné !"
