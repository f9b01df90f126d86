<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="A lesson">
  <table width="60" depth="40" units="cm"/>
  <profile id="rifle" name="Rifle team" kind="infantry" base="medium">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <side id="b">
    <group id="A">
      <team id="a" name="Blue" x="30" y="25" facing="0"/>
    </group>
  </side>
  <side id="r">
    <group id="D">
      <team id="d" profile="rifle" name="Red" x="30" y="15" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="A" on="D"/>
  </orders>
  <history revision="3" seed="4" current="6">
    <comment text="&lt;b&gt;A&amp;B&lt;/b&gt; 100%s&#10;Second line"/>
    <arrow points="25,25 25,18.5"/>
    <highlight team="d"/>
    <highlight x="10" y="12.5" radius="3"/>
    <quiz ask="within" team="a" band="charge" text="Near enough?"/>
    <quiz ask="sight" team="a"/>
    <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
    <event type="note" rule="fow2.launch.reach" stage="launch" round="1" team="a" other="d" group="A" text="A may assault: Blue is 6.80 cm from Red, within 10 cm."/>
    <event type="stage" rule="fow2.charge.closest-first" stage="charge" round="1" text="Charge into contact"/>
    <step n="1" after="0" question="charge" team="a" x="30" y="18.2" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a" other="d" path="30,25 30,18.2" facing="0" text="Blue charges 6.80 cm into contact with Red."/>
      <event type="note" rule="fow2.charge.assaulted" stage="charge" round="1" team="d" other="a" group="D" text="D is assaulted: Red is within 10 cm of Blue."/>
      <quiz ask="defensive-fire"/>
      <event type="stage" rule="fow2.defensive-fire.who" stage="defensive-fire" round="1" text="Defensive fire"/>
      <comment at="9" text="Beyond its events"/>
    </step>
    <step n="2" after="1" roll="defensive-fire" team="d" dice="6">
      <comment at="1" text="One line"/>
    </step>
    <step n="3" after="1" roll="defensive-fire" team="d" dice="1">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d" other="a" dice="1" needs="3" successes="0" text="Red fires, needing 3+: 0 hits."/>
      <comment text="Another"/>
      <event type="note" rule="fow2.fall-back" stage="defensive-fire" round="1" group="A" text="0 hits do not pin A: the assault goes in."/>
      <event type="stage" rule="fow2.strike" stage="strike" round="1" text="Roll to hit"/>
    </step>
    <step n="4" after="3" roll="strike" team="a" dice="6" by="player">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a" other="d" dice="6" needs="4" successes="1" text="Blue needs 4+, and hits."/>
      <event type="stage" rule="fow2.allocate.reach" stage="allocate" round="1" text="Allocate hits"/>
    </step>
    <step n="5" after="4" question="allocate" team="a" chosen="d">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a" text="r, allocating a hit: Red."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d" other="a" text="Red takes the hit from Blue."/>
      <event type="stage" rule="fow2.save.none" stage="save" round="1" text="Casualties and result"/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d" status="destroyed" on="yes" text="Red is destroyed."/>
      <event type="note" rule="fow2.win" stage="save" round="1" group="A" outcome="attacker-wins" text="Victory for A: nobody from this fight is left to oppose it within 10 cm."/>
      <event type="stage" rule="fow2.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="6" after="5" question="consolidate" team="a" x="30" y="18.2" facing="0">
      <event type="note" rule="fow2.consolidate" stage="consolidate" round="1" group="A" text="A holds the ground that it has won."/>
    </step>
  </history>
</scenario>
