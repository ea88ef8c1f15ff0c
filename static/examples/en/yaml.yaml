title: "The attic"
markdown: none
vars:
  matches: 3
rooms:
  - id: landing
    button: "Go down to the landing"
    text: "A dresser, and the attic hatch."
    hud: {position: top-right, text: "Matches: v_matches_v"}
    objects:
      - name: candle
        location: dresser
        description: "A stub of candle."
        pickup_text: "You take the candle."
        pickup_reaction: "Take the candle"
    choices:
      - to: attic
        button: "Light the candle and climb up"
        if: "candle v_matches_v > 0"
        effect: "matches.-.1"
        text_ko: "It is too dark up there."
    events:
      - if: "v_matches_v = 0"
        end: defeat
        text: "Your last match is spent."
  - id: attic
    text:
      - if: "v_matches_v = 0"
        text: "This is your last chance. The flame is already shaking."
      - text: "A trunk stands under the rafters. The candle will not last."
    events:
      - timer: flame
        duration: "20"
        to: landing
      - button: "Search the trunk"
        max: 1
        do: "garland&&inventory&&A garland of gold."
        text:
          - if: "_max_atteint_"
            text: "There is nothing more."
          - text: "The decorations are there!"
    choices:
      - to: landing
      - to: lounge
        button: "Go and trim the tree"
        if: "garland"
        visible-if: "garland"
  - id: lounge
    text: "The tree is shining."
    events:
      - end: victory
        text: "You win!"
