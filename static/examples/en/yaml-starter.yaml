title: "My adventure"
rooms:
  - id: start
    text: "Describe the first place here."
    choices:
      - to: finish
        button: "Go on"
  - id: finish
    text: "Tell the end of the story here."
    events:
      - end: victory
        text: "You win!"
