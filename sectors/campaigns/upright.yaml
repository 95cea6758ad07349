name: The Man Who Would Not Fall
about: >-
  You are the survey office's newest pilot. Somebody is stealing the ice that everyone drinks, and he has a warship.
  You have gravity. Eight chapters, which teach the game as they go.

chapters:
  - scenario: inspection
    idea: An orbit is a fall that keeps missing.
    briefing:
      - say: >-
          The Skerries are a scatter of small, heavy worlds, a few kilometres apart. Nine thousand people live there,
          and all of them are falling round something.
      - who: oda
        say: >-
          Welcome to the survey office. There are three of us, counting you. Your ship is the cutter Plumb Line.
          She has no guns, and she comes with an engineer whom we have never managed to get out of her.
      - who: wick
        say: Morning. I keep a mug of tea on the table. When it floats, you're flying properly.
    debrief:
      - {who: oda, say: "I have filed a complaint. It came back with a hole in it."}
      - {who: wick, say: "Seven drives, day and night, just to stay where he is. It's the stupidest thing I've ever wanted to look inside."}
    medals: {time: [330, 480, 720], delta_v: [4000, 5500, 8000], damage: [0, 10, 30]}

  - scenario: falling
    idea: You cannot stop a fall, but you can steer it.
    briefing:
      - who: oda
        say: >-
          I meant you to come straight home. But a freighter has turned up off Ochre with her drives cold and nobody at
          the helm, and you are the only ship within two minutes of her.
      - {who: wick, say: "Why two minutes?"}
      - {who: oda, say: "Because after that she will be part of Ochre. You have a tow line. I suggest that you find it."}
    debrief:
      - who: oda
        say: >-
          Article Nine. Any vessel that stands fixed over a world for thirty days shall own it. It was meant as a joke,
          since nobody could afford the fuel.
      - {who: bel, say: "Unless the world's made of fuel. Oh, the clever swine. He's going to own the water."}
    medals: {time: [420, 650, 950], delta_v: [6800, 9500, 13000], damage: [0, 10, 30]}

  - scenario: long-shot
    idea: Shells fall too, so they can go round corners.
    briefing:
      - who: oda
        say: >-
          Crake has begun his thirty days over Rime. Only the Registry can strike out Article Nine, and he jams every
          message. So we shall take the survey there by hand.
      - {who: bel, say: "There's one road, and it goes by Anvil. It was open last week. Now there's a sign."}
      - {who: wick, say: "I asked the Patrol for torpedoes. They sent a leaflet. So I've been to see a man at a quarry."}
    debrief:
      - {who: oda, say: "The Company has billed us for two boulders, three batteries and the parking. I have had it framed."}
      - {who: wick, say: "Small thing. You know how the mortar kicks? And how I bolted it to the water tank?"}
    medals: {time: [360, 560, 850], delta_v: [5000, 7500, 11000], damage: [0, 10, 30]}

  - scenario: handover
    idea: One well holds you at a time, and then it hands you on.
    briefing:
      - {who: wick, say: "The drive runs on water, and the water is now a rather lovely cloud about a day behind us."}
      - who: oda
        say: >-
          The Registry orbits Seal, three wells away. My grandmother crossed there in a boiler with a bicycle pump.
          A small push, at the right moment, and then a great deal of patience.
      - say: >-
          This chapter is about planned burns. Put a node on your path and drag its handles, or use {arrows}.
          The violet line shows what would happen, and nothing is spent until you fly it. It all works while paused.
    debrief:
      - who: oda
        say: >-
          The Registrar was appalled, and can do nothing. Changing the Charter takes a vote of twelve towns.
          The Skerries have eleven.
      - {who: bel, say: "How hard can it be to make a town? I know ninety people who hate their landlord."}
    medals: {time: [500, 700, 1000], delta_v: [300, 420, 560], damage: [0, 10, 30]}

  - scenario: convoy
    idea: What cannot see you cannot hit you, and a moon is very hard to see through.
    briefing:
      - {who: bel, say: "One town, flat-packed, in three haulers. All we have to do is get it past Thimble."}
      - who: oda
        say: >-
          The Patrol cannot take sides. It has, however, left a corvette outside with the keys in, and gone to lunch.
      - {who: wick, say: "She shoots down torpedoes all by herself, if they come near. So our job is to be where the torpedoes are. Marvellous."}
    debrief:
      - {who: bel, say: "The children have drawn you a picture. You're the one with the teeth."}
      - {who: oda, say: "Nineteen days gone. Now all we need is somewhere to put them."}
    medals: {time: [420, 520, 700], delta_v: [11500, 14500, 19000], damage: [10, 30, 70]}

  - scenario: claim
    idea: The bottom of a well is the only place where you can stand for nothing.
    briefing:
      - who: oda
        say: >-
          Past Thimble there are three worlds that belong to nobody. The Charter asks three things of a town:
          a survey, a flag in the ground, and a roof that is still on at midnight.
      - {who: wick, say: "In the ground? We're going to touch one? On purpose?"}
    debrief:
      - {who: oda, say: "Twelve towns to none. Article Nine is struck out, as of noon on the thirtieth day. The Patrol has gone to tell him."}
      - {who: bel, say: "Noon? His thirty days are up at nine."}
      - {who: oda, say: "Yes. I do hope that they ask him nicely."}
    medals: {time: [540, 750, 1100], delta_v: [14500, 18000, 25000], damage: [10, 30, 70]}

  - scenario: cascade
    idea: What goes into orbit stays there, in more and more pieces.
    briefing:
      - who: oda
        say: >-
          The Patrol asked Crake nicely to move. He sent his escorts to meet them over Fathom, and threw in torpedoes from where he
          stood. There is no Patrol now, and there are no escorts.
      - {who: bel, say: "I'm parked above it with blankets. I'm too big to go down there."}
      - {who: oda, say: "Take the old cutter: she is the smallest thing we have. No jokes today, pilot. Bring them up."}
    debrief:
      - {who: venn, say: "You cannot outgun him. I laid those guns, and I know. But all his armour faces up and out."}
      - {who: oda, say: "And underneath?"}
      - {who: venn, say: "He does not believe that anything is underneath him."}
    medals: {time: [400, 600, 850], delta_v: [10800, 13000, 17000], damage: [0, 10, 30]}

  - scenario: warship
    idea: Everything falls. Some things only put it off.
    briefing:
      - {who: oda, say: "It is ten to nine on the thirtieth day. At nine he owns the water, and no vote can take it back."}
      - who: venn
        say: >-
          He hovers over Rime with his drives pointing down. Come round the far side, dark, and pass beneath him.
          If he sees your flame on the way, he has forty torpedoes, and you have nothing to stop them with.
      - {who: bel, say: "We've built you something out of the wrecks. Everyone in Fair Measure has signed it. The dent is the goat."}
    debrief:
      - {who: venn, say: "All two hundred of the crew are picked up. Several have asked if they can keep floating for a bit."}
      - {who: wick, say: "I've given him the mug. He keeps letting go of it and watching it stay."}
    medals: {time: [450, 600, 850], delta_v: [2600, 4000, 7000], damage: [0, 15, 45]}

ending:
  - say: >-
      At noon the Registry struck out Article Nine. The Assay Company sent a letter to say that it had never heard of
      any Commodore Crake, and would like its ship back. The survey office sent the coordinates.
  - {who: bel, say: "The seeds came up. Fair Measure has a school now, and the goat's on the council."}
  - {who: venn, say: "I teach gunnery to the new Patrol. The first lesson is when not to see something."}
  - {who: crake, say: "I have been given nine years of hauling ice back to Rime. I have found a transfer that takes eleven metres a second. Eleven!"}
  - who: oda
    say: >-
      Which leaves this year's survey, pilot. Rime has one new crater, and it is not square. Go and measure it.
      I expect it will be dull.
  - {who: wick, say: "Go on, then. Give her a push."}
  - say: The Skerries go on in every direction. Frontier and Free Flight are on the main menu.
