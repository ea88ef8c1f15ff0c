title: "The attic"
rooms:
  - id: landing
    text: "A dresser, and the attic hatch."
    objects:
      - name: torch
        location: dresser
        description: "A pocket torch."
    choices:
      - to: attic
        button: "Climb up"
        if: "torch"
        text_ko: "It is too dark."
  - id: attic
    text: "The decorations are there."
    events:
      - end: victory
        text: "You win!"
