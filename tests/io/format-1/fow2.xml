<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s">
  <notes>Two lines,
with “quotes” &amp; more.</notes>
  <option name="close-up" value="enemy"/>
  <option name="woods-sight" value="8in"/>
  <table width="90" depth="60" units="cm" uncertainty="0.3"/>
  <terrain>
    <default type="crops" cover="none"/>
    <area id="house" name="the mill" type="building" level="1" points="10,10 20,10 20,20 10,20">
      <opening x="15" y="20" width="3"/>
    </area>
    <line id="bocage" type="hedge" width="1.5" sight="blocks" going="very-difficult" points="30,10 60,10.5"/>
  </terrain>
  <profile id="gun" name="Gun" label="G" kind="gun" base="oval 60x35mm" traits="light turntable" move="10">
    <weapon name="Gun" range="60" rof="3" pinned-rof="2" anti-tank="9" firepower="4+" arc="120" traits="main-gun"/>
  </profile>
  <profile id="unused" kind="tank" armour="6/4/1"/>
  <side id="blue" name="Blue" colour="#1f62a8">
    <group id="A" name="First" motivation="fearless" skill="veteran" hits-to-pin="10" earlier-losses="2" traits="recce" shot-at="D">
      <team id="a1" name="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s" base="25mm" traits="" tank-assault="4" status="dug-in" x="45" y="40.123456" facing="12.5">
        <weapon range="40" rof="1"/>
      </team>
      <team id="a4" x="50" y="40" facing="0"/>
      <team id="a5" x="40" y="40" facing="0"/>
      <team id="a2" kind="transport" traits="half-tracked" armour="1/0/0" status="moved fired-aa" shot-at="d1" x="70" y="50" facing="0"/>
      <team id="a3" traits="independent" joined="B" aboard="a2"/>
    </group>
    <group id="B" status="leaderless">
      <team id="b1" kind="bunker" traits="turret" slits="2" status="killed-by-shooting" x="80" y="50" facing="0"/>
    </group>
  </side>
  <side id="red">
    <group id="D" status="pinned">
      <team id="d2" x="52" y="32" facing="180">
        <weapon range="40" rof="2"/>
      </team>
      <team id="d1" profile="gun" traits="leader" x="45" y="32" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="a1" on="D"/>
    <assault by="D" on="A" stage="strike" striking="defender"/>
  </orders>
  <history revision="2" seed="7" current="16">
    <step n="1" after="0" sight="no" team="b1" other="d1" by="referee">
      <event type="note" rule="engine.referee" stage="launch" round="0" team="b1" other="d1" sight="no" text="The referee rules that b1 and Gun cannot see each other."/>
      <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
      <event type="note" rule="fow2.launch.reach" stage="launch" round="1" team="a4" other="d2" group="A" text="First may assault: a4 is 4.80 cm from d2, within 10 cm."/>
      <event type="note" rule="fow2.launch.transports" stage="launch" round="1" team="a2" text="a2 is a transport, and stays out."/>
      <event type="stage" rule="fow2.charge.closest-first" stage="charge" round="1" text="Charge into contact"/>
    </step>
    <step n="2" after="1" question="charge" team="a4" x="50.75635" y="35.2" facing="0" by="referee">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a4" other="d2" path="50,40 50.75635,35.2" facing="0" text="a4 charges 4.86 cm into contact with d2."/>
    </step>
    <step n="3" after="2" question="charge" team="a5" x="41.265542" y="35.194978" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a5" other="d1" path="40,40 41.265542,35.194978" facing="0" text="a5 charges 4.97 cm into contact with Gun."/>
    </step>
    <step n="4" after="3" question="close-up" team="a1" x="45.823616" y="34.946371" facing="352.5">
      <event type="move" rule="fow2.charge.close-up" stage="charge" round="1" team="a1" other="d1" path="45,40.123456 45.823616,34.946371" facing="352.5" text="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s charges 5.24 cm to join the fight against Gun."/>
      <event type="status" rule="fow2.move.foxholes" stage="charge" round="1" team="a1" status="dug-in" on="no" text="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s leaves its foxholes."/>
      <event type="note" rule="fow2.charge.assaulted" stage="charge" round="1" team="d2" other="a4" group="D" text="D is assaulted: d2 is within 10 cm of a4."/>
    </step>
    <step n="5" after="4" lost="defensive-fire" team="a4" by="player">
      <event type="stage" rule="fow2.defensive-fire.who" stage="defensive-fire" round="1" text="Defensive fire"/>
      <event type="status" rule="fow2.told-losses" stage="defensive-fire" round="1" team="a4" status="destroyed" on="yes" text="a4 is destroyed, as the players say."/>
    </step>
    <step n="6" after="5" question="pinned" group="A" chosen="no">
      <event type="choice" rule="fow2.told-losses" stage="defensive-fire" round="1" group="A" text="Blue chose “Not pinned”."/>
      <event type="note" rule="fow2.told-losses" stage="defensive-fire" round="1" group="A" text="First is not pinned: the assault goes in."/>
      <event type="stage" rule="fow2.strike" stage="strike" round="1" text="Roll to hit"/>
    </step>
    <step n="7" after="6" roll="strike" team="a1" dice="1" told="yes" by="player">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a1" other="d1" dice="1" told="yes" needs="3" successes="0" text="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s needs 3+, and misses."/>
    </step>
    <step n="8" after="6" roll="strike" team="a1" dice="6" told="yes" by="player">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a1" other="d1" dice="6" told="yes" needs="3" successes="1" text="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s needs 3+, and hits."/>
    </step>
    <step n="9" after="8" roll="strike" team="a5" dice="6">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a5" other="d1" dice="6" needs="3" successes="1" text="a5 needs 3+, and hits."/>
      <event type="stage" rule="fow2.allocate.reach" stage="allocate" round="1" text="Allocate hits"/>
    </step>
    <step n="10" after="9" question="allocate" team="a1" chosen="d2">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a1" text="red, allocating a hit: d2."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d2" other="a1" text="d2 takes the hit from &lt;b&gt;A&amp;B&lt;/b&gt; 100%s."/>
    </step>
    <step n="11" after="10" question="allocate" team="a5" chosen="d1">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a5" text="red, allocating a hit: Gun."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d1" other="a5" text="Gun takes the hit from a5."/>
      <event type="stage" rule="fow2.save.none" stage="save" round="1" text="Casualties and result"/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d2" status="destroyed" on="yes" text="d2 is destroyed."/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d1" status="destroyed" on="yes" text="Gun is destroyed."/>
      <event type="note" rule="fow2.win" stage="save" round="1" group="A" outcome="attacker-wins" text="Victory for First: nobody from this fight is left to oppose it within 10 cm."/>
      <event type="stage" rule="fow2.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="12" after="11" question="dismount" team="a3" chosen="stay">
      <event type="choice" rule="fow2.consolidate.dismount" stage="consolidate" round="1" team="a3" other="a2" text="Blue chose “Stay aboard”."/>
    </step>
    <step n="13" after="12" question="consolidate" team="a1" x="45.823616" y="34.946371" facing="352.5"/>
    <step n="14" after="13" question="consolidate" team="a5" x="41.265542" y="35.194978" facing="0"/>
    <step n="15" after="14" question="consolidate" team="a2" x="70" y="50" facing="0">
      <event type="note" rule="fow2.consolidate" stage="consolidate" round="1" group="A" text="First holds the ground that it has won."/>
      <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
      <event type="note" rule="fow2.launch.taken-up" stage="launch" round="1" group="D" outcome="no-assault" text="The assault by D cannot be taken up: no enemy is named in the order or within 10 cm, or nobody can strike."/>
      <event type="stage" rule="fow2.morale" stage="morale" round="1" text="Platoon morale"/>
    </step>
    <step n="16" after="15" roll="morale" group="A" dice="5">
      <event type="roll" rule="fow2.morale" stage="morale" round="1" group="A" dice="5" needs="3" successes="1" text="First is below half strength, and passes its 3+ test."/>
    </step>
  </history>
  <picture x="1" y="2" width="80" depth="55">
    <data>iVBORw0KGgoAAAANSUhEUgAAAAQAAAADAQMAAACOOjyFAAAAA1BMVEWIqma4ZefsAAAAC0lEQVQI12NgAAEAAAYAAWb0yWwAAAAASUVORK5CYII=</data>
  </picture>
</scenario>
