<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Measuring">
  <notes>Edge to edge, the 4″ that decides an assault, and who can see whom.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <area id="barn" name="the barn" type="building" points="13.3,10.4 15.5,10.4 15.5,14.2 13.3,14.2"/>
    <line id="hedge" name="the hedge" type="hedge" width="0.4" points="22.6,12.4 26.5,11.2"/>
    <line id="lane" type="road" width="1.6" points="-1,17.6 12,16.6 24,16.9 37,15.6"/>
  </terrain>
  <profile id="rifle" name="Rifle team" kind="infantry" base="medium">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="us1" name="1st Platoon">
      <team id="a1" profile="rifle" name="Your team" label="You" x="18" y="13.6" facing="0"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="ger1" name="Outpost">
      <team id="d1" profile="rifle" x="17.4" y="8.26" facing="180"/>
    </group>
    <group id="ger2" name="Patrol">
      <team id="d2" profile="rifle" x="22.35" y="9.9" facing="245"/>
      <team id="d3" profile="rifle" x="12.5" y="12.3" facing="90"/>
      <team id="d4" profile="rifle" x="25" y="14" facing="270"/>
    </group>
  </side>
  <orders>
    <assault by="us1" on="ger1"/>
  </orders>
  <history revision="3" seed="1" current="0">
    <comment text="Always measure the shortest gap between two bases, never centre to centre. Exactly 4″ counts as within 4″. Judge these by eye."/>
    <highlight team="a1"/>
    <quiz ask="within" team="a1" band="charge"/>
    <quiz ask="sight" team="a1"/>
    <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
    <event type="note" rule="fow2.launch.reach" stage="launch" round="1" team="a1" other="d1" group="us1" outcome="no-assault" text="1st Platoon cannot assault: Your team is 4.08″ from Rifle team 1, outside 4″ by 0.08″."/>
    <comment text="The order was to assault the Outpost, and a near miss is a miss. Two teams of the Patrol are within 4″, so an order against the Patrol would have gone in."/>
  </history>
</scenario>
