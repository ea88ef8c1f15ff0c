title: "Le grenier"
rooms:
  - id: palier
    text: "Une commode, et la trappe du grenier."
    objects:
      - name: lampe
        location: commode
        description: "Une lampe de poche."
    choices:
      - to: grenier
        button: "Monter"
        if: "lampe"
        text_ko: "Il fait trop sombre."
  - id: grenier
    text: "Les décorations sont là."
    events:
      - end: victory
        text: "Gagné !"
