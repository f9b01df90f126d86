<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Tanks">
  <notes>Tank terror, Top armour, bailing out and capture.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="lane" name="the lane" type="road" width="2.6" points="-1,9.4 12,10 24,10 37,8.6"/>
    <area id="field" name="the wheat" type="crops" points="5,13 15,13 15.2,20 5.2,20.4"/>
  </terrain>
  <profile id="pioneer" name="Pioneer team" kind="infantry" base="medium" traits="pioneer" tank-assault="3">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="bazooka" name="Bazooka team" kind="infantry" base="small" tank-assault="4">
    <weapon name="Bazooka" range="8in" rof="1" anti-tank="10" firepower="5+"/>
  </profile>
  <profile id="rifle" name="Rifle team" kind="infantry" base="medium">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="panzer-iv" name="Panzer IV H" label="Pz IV" kind="tank" base="29x59mm" armour="6/3/1">
    <weapon name="7.5cm gun" range="32in" rof="2" anti-tank="11" firepower="3+" traits="main-gun"/>
    <weapon name="Co-ax MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg"/>
    <weapon name="Hull MG" range="16in" rof="3" anti-tank="2" firepower="6" traits="mg hull"/>
  </profile>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="us1" name="Engineer Platoon" skill="veteran">
      <team id="a1" profile="pioneer" traits="leader" x="13.4" y="14.2" facing="0"/>
      <team id="a2" profile="bazooka" x="16.8" y="14" facing="0"/>
      <team id="a3" profile="rifle" x="20.4" y="14.2" facing="0"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="ger1" name="Panzer Platoon">
      <team id="t1" profile="panzer-iv" traits="leader" x="14" y="10" facing="90"/>
      <team id="t2" profile="panzer-iv" x="19" y="10" facing="90"/>
    </group>
  </side>
  <orders>
    <assault by="us1" on="ger1"/>
  </orders>
  <history revision="3" seed="1" current="20">
    <comment text="Infantry can take on tanks, if they dare. The pioneers have lain in the wheat, without moving or shooting."/>
    <highlight team="a1"/>
    <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
    <event type="note" rule="fow2.launch.infantry" stage="launch" round="1" team="a2" other="t2" group="us1" text="Engineer Platoon may assault, since infantry can take on anything: Bazooka team is 2.97″ from Panzer IV H 2, within 4″."/>
    <step n="1" after="0" roll="tank-terror" group="us1" dice="5">
      <event type="roll" rule="fow2.launch.tank-terror" stage="launch" round="1" other="t1" group="us1" dice="5" needs="4" successes="1" text="Engineer Platoon passes its 4+ test to go in against Panzer IV H 1."/>
      <comment text="This is tank terror: infantry test motivation before they assault armour."/>
      <event type="stage" rule="fow2.charge.closest-first" stage="charge" round="1" text="Charge into contact"/>
    </step>
    <step n="2" after="1" question="charge" team="a2" x="18.447171" y="11.062992" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a2" other="t2" path="16.8,14 18.447171,11.062992" facing="0" text="Bazooka team charges 3.37″ into contact with Panzer IV H 2."/>
    </step>
    <step n="3" after="2" question="charge" team="a1" x="13.572866" y="11.200787" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a1" other="t1" path="13.4,14.2 13.572866,11.200787" facing="0" text="Pioneer team charges 3.00″ into contact with Panzer IV H 1."/>
    </step>
    <step n="4" after="3" question="close-up" team="a3" x="20.159363" y="11.200787" facing="0">
      <event type="move" rule="fow2.charge.close-up" stage="charge" round="1" team="a3" other="t2" path="20.4,14.2 20.159363,11.200787" facing="0" text="Rifle team charges 3.01″ to join the fight against Panzer IV H 2."/>
      <event type="note" rule="fow2.charge.assaulted" stage="charge" round="1" team="t1" other="a1" group="ger1" text="Panzer Platoon is assaulted: Panzer IV H 1 is within 4″ of Pioneer team."/>
      <comment text="Tanks fire defensively too, unless they are surprised."/>
      <quiz ask="defensive-fire"/>
      <event type="stage" rule="fow2.defensive-fire.who" stage="defensive-fire" round="1" text="Defensive fire"/>
      <event type="note" rule="fow2.defensive-fire.sneaking-up" stage="defensive-fire" round="1" team="t1" other="a1" text="Panzer IV H 1 cannot fire: Pioneer team has sneaked up on it from the wheat."/>
      <event type="note" rule="fow2.defensive-fire.main-gun" stage="defensive-fire" round="1" team="t2" text="Panzer IV H 2 cannot use its 7.5cm gun against infantry."/>
      <comment text="In defensive fire a tank cannot turn its main gun on infantry. It fires its machine-guns."/>
    </step>
    <step n="5" after="4" roll="defensive-fire" team="t2" dice="2 1 5">
      <event type="roll" rule="fow2.defensive-fire.machine-guns" stage="defensive-fire" round="1" team="t2" other="a2" dice="2 1 5" needs="4" successes="1" text="Panzer IV H 2 fires its Co-ax MG, needing 4+: 1 hit."/>
    </step>
    <step n="6" after="5" roll="defensive-fire" team="t2" dice="3">
      <event type="roll" rule="fow2.defensive-fire.machine-guns" stage="defensive-fire" round="1" team="t2" other="a2" dice="3" needs="4" successes="0" text="Panzer IV H 2 fires its Hull MG, needing 4+: 0 hits."/>
    </step>
    <step n="7" after="6" question="allocate" team="t2" chosen="a3">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="t2" text="US Army, allocating a hit: Rifle team."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a3" other="t2" text="Rifle team is hit by Panzer IV H 2."/>
    </step>
    <step n="8" after="7" roll="save" team="a3" dice="4">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a3" dice="4" needs="3" successes="1" text="Rifle team makes its 3+ save."/>
      <event type="note" rule="fow2.fall-back" stage="defensive-fire" round="1" group="us1" text="1 hit does not pin Engineer Platoon: the assault goes in."/>
      <event type="stage" rule="fow2.strike" stage="strike" round="1" text="Roll to hit"/>
    </step>
    <step n="9" after="8" roll="strike" team="a1" dice="4">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a1" other="t1" dice="4" needs="3" successes="1" text="Pioneer team needs 3+, and hits."/>
    </step>
    <step n="10" after="9" roll="strike" team="a2" dice="5">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a2" other="t2" dice="5" needs="3" successes="1" text="Bazooka team needs 3+, and hits."/>
    </step>
    <step n="11" after="10" roll="strike" team="a3" dice="2">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a3" other="t2" dice="2" needs="3" successes="0" text="Rifle team needs 3+, and misses."/>
      <event type="stage" rule="fow2.allocate.reach" stage="allocate" round="1" text="Allocate hits"/>
    </step>
    <step n="12" after="11" question="allocate" team="a2" chosen="t2">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a2" text="Heer, allocating a hit: Panzer IV H 2."/>
      <event type="hit" rule="fow2.allocate.pairing" stage="allocate" round="1" team="t2" other="a2" text="Panzer IV H 2 takes the hit from Bazooka team, of Tank Assault 4."/>
    </step>
    <step n="13" after="12" question="allocate" team="a1" chosen="t1">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a1" text="Heer, allocating a hit: Panzer IV H 1."/>
      <event type="hit" rule="fow2.allocate.pairing" stage="allocate" round="1" team="t1" other="a1" text="Panzer IV H 1 takes the hit from Pioneer team, of Tank Assault 3."/>
      <event type="stage" rule="fow2.save.none" stage="save" round="1" text="Casualties and result"/>
    </step>
    <step n="14" after="13" roll="assault-save" team="t1" dice="2">
      <event type="roll" rule="fow2.save.top-armour" stage="save" round="1" team="t1" dice="2" needs="3" successes="0" text="Panzer IV H 1 makes 3 with Top armour 1, level with Tank Assault 3."/>
      <comment text="A tank adds its Top armour to a die, against the Tank Assault of the striker. Above it, it saves. Level, the crew bail out. Below, it is destroyed. We have not confirmed this sum against the rulebook."/>
      <event type="status" rule="fow2.save.top-armour" stage="save" round="1" team="t1" status="bailed" on="yes" text="The crew of Panzer IV H 1 bail out."/>
    </step>
    <step n="15" after="14" roll="assault-save" team="t2" dice="5">
      <event type="roll" rule="fow2.save.top-armour" stage="save" round="1" team="t2" dice="5" needs="4" successes="1" text="Panzer IV H 2 makes 6 with Top armour 1, above Tank Assault 4: it saves."/>
      <event type="note" rule="fow2.win" stage="save" round="1" team="a2" other="t2" text="The fight goes on: Panzer IV H 2 is still within 4″ of Bazooka team."/>
      <event type="stage" rule="fow2.motivation" stage="motivation" round="1" text="Motivation"/>
    </step>
    <step n="16" after="15" roll="motivation" group="ger1" dice="2">
      <event type="roll" rule="fow2.motivation" stage="motivation" round="1" group="ger1" dice="2" needs="4" successes="0" text="Panzer Platoon fails its 4+ motivation test, and must break off."/>
      <event type="stage" rule="fow2.break-off.away" stage="break-off" round="1" text="Break off"/>
      <event type="note" rule="fow2.capture" stage="break-off" round="1" group="ger1" text="Panzer Platoon breaks off, and must get more than 4″ from the assaulting teams or out of their sight."/>
      <event type="note" rule="fow2.launch.bailed-or-bogged" stage="break-off" round="1" team="t1" text="Panzer IV H 1 is bailed out or bogged down, and takes no part."/>
    </step>
    <step n="17" after="16" question="break-off" team="t2" x="19" y="4" facing="90">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="1" team="t2" path="19,10 19,4" facing="90" text="Panzer IV H 2 falls back 6.00″."/>
      <comment text="One tank has driven off. A bailed-out tank cannot."/>
      <quiz ask="capture"/>
      <event type="stage" rule="fow2.capture" stage="capture" round="1" text="Capture"/>
      <event type="status" rule="fow2.capture" stage="capture" round="1" team="t1" other="a1" status="captured" on="yes" text="Panzer IV H 1 is captured: 0.00″ from Pioneer team, within 4″ and in sight."/>
      <comment text="So bailing a tank out is as good as a kill, if you go on to win with a team within 4″ of it."/>
      <event type="note" rule="fow2.save.wreck" stage="capture" round="1" team="t1" text="Panzer IV H 1 stays on the table as a wreck."/>
      <event type="note" rule="fow2.win" stage="capture" round="1" group="us1" outcome="attacker-wins" text="Victory for Engineer Platoon: nobody from this fight is left to oppose it within 4″."/>
      <event type="stage" rule="fow2.pin" stage="pin" round="1" text="After the fight"/>
      <event type="status" rule="fow2.pin" stage="pin" round="1" group="ger1" status="pinned" on="yes" text="Panzer Platoon was hit in the fight, and is pinned down."/>
      <event type="stage" rule="fow2.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="18" after="17" question="consolidate" team="a1" x="13.572866" y="11.200787" facing="0"/>
    <step n="19" after="18" question="consolidate" team="a2" x="18.447171" y="11.062992" facing="0"/>
    <step n="20" after="19" question="consolidate" team="a3" x="20.159363" y="11.200787" facing="0">
      <event type="note" rule="fow2.consolidate" stage="consolidate" round="1" group="us1" text="Engineer Platoon holds the ground that it has won."/>
    </step>
    <step n="21" after="0" roll="tank-terror" group="us1" dice="2">
      <event type="roll" rule="fow2.launch.tank-terror" stage="launch" round="1" other="t1" group="us1" dice="2" needs="4" successes="0" text="Engineer Platoon fails its 4+ test to go in against Panzer IV H 1."/>
      <event type="note" rule="fow2.launch.tank-terror" stage="launch" round="1" group="us1" outcome="no-assault" text="Engineer Platoon will not face the tanks: there is no assault."/>
      <comment text="What if it fails? Nobody moves, and there is no assault."/>
    </step>
  </history>
</scenario>
