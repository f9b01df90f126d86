<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Allocating Hits">
  <notes>Who may strike, and how the hits must be shared out.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <area id="field" type="crops" points="10,15.4 24,15.4 24.4,21 10.2,21.4"/>
    <area id="wood" name="the wood" type="woods" points="25,5 30,4 32,8 29,11 25.6,9.6"/>
  </terrain>
  <profile id="smg" name="SMG team" kind="infantry" base="medium">
    <weapon name="SMGs" range="4in" rof="3" anti-tank="1" firepower="6"/>
  </profile>
  <profile id="command" name="Command" label="Cmd" kind="infantry" base="small" traits="leader">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="rifle" name="Rifle team" kind="infantry" base="medium">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="us1" name="1st Platoon" motivation="fearless" skill="veteran">
      <team id="a1" profile="smg" traits="leader" x="14" y="13" facing="0"/>
      <team id="a2" profile="smg" x="18.9" y="13" facing="0"/>
      <team id="a3" profile="smg" x="23.6" y="16.6" facing="0"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="ger1" name="Grenadier Platoon" status="pinned">
      <team id="d0" profile="command" name="Leutnant" x="19" y="7.4" facing="180"/>
      <team id="d1" profile="rifle" x="14" y="10" facing="180"/>
      <team id="d2" profile="rifle" x="17.4" y="10" facing="180"/>
      <team id="d3" profile="rifle" x="11" y="7.4" facing="170"/>
    </group>
  </side>
  <orders>
    <assault by="us1" on="ger1"/>
  </orders>
  <history revision="3" seed="1" current="20">
    <comment text="The side that is hit chooses which of its teams take the hits, but not freely."/>
    <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
    <event type="note" rule="fow2.launch.reach" stage="launch" round="1" team="a1" other="d1" group="us1" text="1st Platoon may assault: SMG team 1 is 1.74″ from Rifle team 1, within 4″."/>
    <event type="stage" rule="fow2.charge.closest-first" stage="charge" round="1" text="Charge into contact"/>
    <step n="1" after="0" question="charge-order" team="a1" chosen="a1">
      <event type="choice" rule="fow2.charge.closest-first" stage="charge" round="1" team="a1" text="US Army, first to charge: SMG team 1."/>
    </step>
    <step n="2" after="1" question="charge" team="a1" x="14" y="11.259843" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a1" other="d1" path="14,13 14,11.259843" facing="0" text="SMG team 1 charges 1.74″ into contact with Rifle team 1."/>
    </step>
    <step n="3" after="2" question="charge" team="a2" x="18.012032" y="11.259843" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a2" other="d2" path="18.9,13 18.012032,11.259843" facing="0" text="SMG team 2 charges 1.95″ into contact with Rifle team 2."/>
    </step>
    <step n="4" after="3" question="close-up" team="a3" x="20.945149" y="13.60805" facing="0">
      <event type="move" rule="fow2.charge.close-up" stage="charge" round="1" team="a3" path="23.6,16.6 20.945149,13.60805" facing="0" text="SMG team 3 closes up 4.00″."/>
      <event type="note" rule="fow2.charge.assaulted" stage="charge" round="1" team="d1" other="a1" group="ger1" text="Grenadier Platoon is assaulted: Rifle team 1 is within 4″ of SMG team 1."/>
      <event type="stage" rule="fow2.defensive-fire.who" stage="defensive-fire" round="1" text="Defensive fire"/>
    </step>
    <step n="5" after="4" roll="defensive-fire" team="d0" dice="2">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d0" other="a2" dice="2" needs="4" successes="0" text="Leutnant fires while pinned, needing 4+: 0 hits."/>
    </step>
    <step n="6" after="5" roll="defensive-fire" team="d1" dice="5">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d1" other="a1" dice="5" needs="4" successes="1" text="Rifle team 1 fires while pinned, needing 4+: 1 hit."/>
    </step>
    <step n="7" after="6" roll="defensive-fire" team="d2" dice="3">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d2" other="a2" dice="3" needs="4" successes="0" text="Rifle team 2 fires while pinned, needing 4+: 0 hits."/>
    </step>
    <step n="8" after="7" roll="defensive-fire" team="d3" dice="1">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d3" other="a1" dice="1" needs="4" successes="0" text="Rifle team 3 fires while pinned, needing 4+: 0 hits."/>
      <comment text="A hit from defensive fire goes to an assaulting team that the firer could shoot at."/>
      <highlight team="d1"/>
      <quiz ask="allocate"/>
    </step>
    <step n="9" after="8" question="allocate" team="d1" chosen="a2">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d1" text="US Army, allocating a hit: SMG team 2."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a2" other="d1" text="SMG team 2 is hit by Rifle team 1."/>
    </step>
    <step n="10" after="9" roll="save" team="a2" dice="4">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a2" dice="4" needs="3" successes="1" text="SMG team 2 makes its 3+ save."/>
      <event type="note" rule="fow2.fall-back" stage="defensive-fire" round="1" group="us1" text="1 hit does not pin 1st Platoon: the assault goes in."/>
      <comment text="Now the hand-to-hand fight. A team need not be in contact: within 2″ of an enemy that it can see is enough."/>
      <quiz ask="strike"/>
      <event type="stage" rule="fow2.strike" stage="strike" round="1" text="Roll to hit"/>
    </step>
    <step n="11" after="10" roll="strike" team="a1" dice="5">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a1" other="d1" dice="5" needs="3" successes="1" text="SMG team 1 needs 3+, and hits."/>
    </step>
    <step n="12" after="11" roll="strike" team="a2" dice="4">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a2" other="d2" dice="4" needs="3" successes="1" text="SMG team 2 needs 3+, and hits."/>
      <event type="note" rule="fow2.strike" stage="strike" round="1" team="a3" other="d2" text="SMG team 3 cannot strike: Rifle team 2 is 2.83″ away, outside 2″."/>
      <comment text="Two hits. Each goes to a team within 2″ of the one that scored it, and as many teams as possible must take one."/>
      <quiz ask="allocate"/>
      <event type="stage" rule="fow2.allocate.reach" stage="allocate" round="1" text="Allocate hits"/>
    </step>
    <step n="13" after="12" question="allocate" team="a1" chosen="d1">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a1" text="Heer, allocating a hit: Rifle team 1."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d1" other="a1" text="Rifle team 1 takes the hit from SMG team 1."/>
      <comment text="The other hit can reach only Rifle team 2. Giving that team both would have spared a team that must be hit."/>
      <highlight team="d2"/>
    </step>
    <step n="14" after="13" question="allocate" team="a2" chosen="d2">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a2" text="Heer, allocating a hit: Rifle team 2."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d2" other="a2" text="Rifle team 2 takes the hit from SMG team 2."/>
      <event type="stage" rule="fow2.save.none" stage="save" round="1" text="Casualties and result"/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d1" status="destroyed" on="yes" text="Rifle team 1 is destroyed."/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d2" status="destroyed" on="yes" text="Rifle team 2 is destroyed."/>
      <comment text="Only armour saves in an assault. The teams more than 2″ away could not be touched."/>
      <highlight team="d0"/>
      <highlight team="d3"/>
      <event type="note" rule="fow2.win" stage="save" round="1" team="a2" other="d0" text="The fight goes on: Leutnant is still within 4″ of SMG team 2."/>
      <event type="stage" rule="fow2.motivation" stage="motivation" round="1" text="Motivation"/>
    </step>
    <step n="15" after="14" roll="motivation" group="ger1" dice="2">
      <event type="roll" rule="fow2.motivation" stage="motivation" round="1" group="ger1" dice="2" needs="4" successes="0" text="Grenadier Platoon fails its 4+ motivation test, and must break off."/>
      <event type="stage" rule="fow2.break-off.away" stage="break-off" round="1" text="Break off"/>
      <event type="note" rule="fow2.capture" stage="break-off" round="1" group="ger1" text="Grenadier Platoon breaks off, and must get more than 4″ from the assaulting teams or out of their sight."/>
    </step>
    <step n="16" after="15" question="break-off" team="d0" x="19" y="1.4" facing="180">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="1" team="d0" path="19,7.4 19,1.4" facing="180" text="Leutnant falls back 6.00″."/>
    </step>
    <step n="17" after="16" question="break-off" team="d3" x="13.650188" y="2.017017" facing="170">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="1" team="d3" path="11,7.4 13.650188,2.017017" facing="170" text="Rifle team 3 falls back 6.00″."/>
      <event type="stage" rule="fow2.capture" stage="capture" round="1" text="Capture"/>
      <event type="note" rule="fow2.capture" stage="capture" round="1" text="Nobody is captured."/>
      <event type="note" rule="fow2.win" stage="capture" round="1" group="us1" outcome="attacker-wins" text="Victory for 1st Platoon: nobody from this fight is left to oppose it within 4″."/>
      <comment text="To keep a leader alive, keep it more than 2″ from where the enemy will end up."/>
      <event type="stage" rule="fow2.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="18" after="17" question="consolidate" team="a1" x="14" y="11.259843" facing="0"/>
    <step n="19" after="18" question="consolidate" team="a2" x="18.012032" y="11.259843" facing="0"/>
    <step n="20" after="19" question="consolidate" team="a3" x="20.945149" y="13.60805" facing="0">
      <event type="note" rule="fow2.consolidate" stage="consolidate" round="1" group="us1" text="1st Platoon holds the ground that it has won."/>
    </step>
  </history>
</scenario>
