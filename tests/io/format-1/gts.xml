<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="gts" title="Every Feature">
  <notes>Every element and attribute of the Grand Tactical Series.</notes>
  <option name="game" value="greatest-day"/>
  <option name="soft-pink" value="c s? s? s c c 1 1 1"/>
  <hexmap columns="10" rows="8" labels="01.01" top="point" shifted="odd" first-column="20" columns-run="left" rows-run="up"/>
  <terrain>
    <default type="bocage" sight="screens"/>
    <hexes type="city" at="25.04"/>
    <hexes id="works" type="improved-position" defence="-2" armoured="-1" gd-defence="-3" gd-armoured="-1" quality="2" ratings="1" at="25.04"/>
    <hexside type="ridge" between="21.01 22.01"/>
    <area id="grove" name="the grove" type="orchard" points="0,0 3,0 3,2 0,2"/>
  </terrain>
  <profile id="own" name="Own company" label="Own" kind="infantry" traits="red-assault" steps="2" quality="7" defence="-1" range="1" fire="3" fire-colour="pink" assault="6" assault-colour="yellow" reduced-fire="2" reduced-assault="4" reduced-quality="6" reduced-defence="0"/>
  <profile id="tanks" name="Tank squadron" label="Tanks" kind="vehicle" traits="armoured" steps="2" quality="6" defence="-3" range="3" fire="5" fire-colour="white" assault="5" assault-colour="white"/>
  <profile id="rifles" name="Rifle company" label="Rifles" kind="infantry" steps="2" quality="5" defence="0" range="1" fire="4" fire-colour="pink" assault="5" assault-colour="pink"/>
  <profile id="mortars" name="Mortars" kind="gun" steps="1" quality="5" defence="1" range="6" fire="4" fire-colour="green"/>
  <side id="ger" command-points="2" supply="diminished">
    <group id="fj">
      <team id="a1" profile="own" cohesion-hits="1" hex="24.04"/>
      <team id="a2" profile="tanks" status="column" hex="21.07"/>
    </group>
  </side>
  <side id="nz">
    <group id="nz22">
      <team id="d1" profile="rifles" status="entrenched" hex="25.04"/>
      <team id="d2" profile="mortars" traits="immobile" hex="27.04"/>
    </group>
  </side>
  <orders>
    <move by="a2" path="22.07 23.07"/>
    <fire by="d2" on="a2" traits="allowed"/>
    <assault by="a1" on="25.04"/>
  </orders>
  <history revision="1" seed="3" current="16">
    <event type="stage" rule="gts.assault" stage="order" round="1" text="The order"/>
    <event type="note" rule="gts.move" stage="order" round="1" text="Movement costs are not in our sources, and were left at zero."/>
    <event type="stage" rule="gts.move" stage="move" round="1" text="Move"/>
    <event type="move" rule="gts.move" stage="move" round="1" team="a2" path="21.07 22.07" facing="0" text="Tank squadron moves to 22.07."/>
    <event type="move" rule="gts.move" stage="move" round="1" team="a2" path="22.07 23.07" facing="0" text="Tank squadron moves to 23.07."/>
    <event type="stage" rule="gts.fire" stage="fire" round="1" text="Fire"/>
    <step n="1" after="0" roll="fire" team="d2" dice="8">
      <event type="roll" rule="gts.fire" stage="fire" round="1" team="d2" other="a2" dice="8" needs="3" at-most="yes" successes="0" text="Mortars misses Tank squadron, needing 3 or less (fire 4, -3 enemy's defence, +2 enemy in column)."/>
      <event type="stage" rule="gts.bravery" stage="bravery" round="1" text="Bravery"/>
    </step>
    <step n="2" after="1" roll="bravery" team="a1" dice="0" by="player">
      <event type="roll" rule="gts.bravery" stage="bravery" round="1" team="a1" dice="0" needs="2" at-most="yes" successes="1" text="Own company passes its bravery check, needing 2 or less (quality 7, -1 supply, -2 enemy entrenched, -3 city, +1 its own defence)."/>
      <event type="stage" rule="gts.opportunity-fire" stage="opportunity-fire" round="1" text="Opportunity fire"/>
    </step>
    <step n="3" after="2" question="opportunity" team="d1" chosen="fire">
      <event type="choice" rule="gts.opportunity-fire" stage="opportunity-fire" round="1" team="d1" text="nz chose “Try to fire”."/>
    </step>
    <step n="4" after="3" roll="opportunity-check" team="d1" dice="4">
      <event type="roll" rule="gts.assault.opportunity" stage="opportunity-fire" round="1" team="d1" dice="4" needs="7" at-most="yes" successes="1" text="Rifle company opens fire on the assault, needing 7 or less (quality 5, +2 entrenched)."/>
      <event type="note" rule="gts.fire.terrain" stage="opportunity-fire" round="1" text="What terrain attackers count has not been entered, and was left at zero."/>
    </step>
    <step n="5" after="4" roll="opportunity-fire" team="d1" dice="0">
      <event type="roll" rule="gts.results" stage="opportunity-fire" round="1" team="d1" other="a1" dice="0" needs="6" at-most="yes" successes="1" text="Rifle company hits Own company, needing 6 or less (fire 4, +1 entrenched, +2 at an assault, -1 enemy's defence): C, a cohesion hit."/>
      <event type="change" rule="gts.cohesion" stage="opportunity-fire" round="1" team="a1" field="cohesion-hits" value="2" text="Own company has 2 cohesion hits."/>
      <event type="stage" rule="gts.retreat" stage="defence" round="1" text="Hold or retreat"/>
    </step>
    <step n="6" after="5" question="defence" group="nz22" chosen="hold">
      <event type="choice" rule="gts.retreat" stage="defence" round="1" group="nz22" text="nz chose “Hold”."/>
      <event type="stage" rule="gts.rounds" stage="tactic" round="1" text="Fire or charge"/>
    </step>
    <step n="7" after="6" question="tactic" group="fj" chosen="fire">
      <event type="choice" rule="gts.assault-fire" stage="tactic" round="1" group="fj" text="ger chose “Assault fire”."/>
      <event type="stage" rule="gts.assault-fire" stage="assault-fire" round="1" text="Assault fire"/>
      <event type="note" rule="gts.assault-fire" stage="assault-fire" round="1" text="The defenders fire."/>
    </step>
    <step n="8" after="7" roll="company" team="d1" dice="4">
      <event type="roll" rule="gts.company" stage="assault-fire" round="1" team="d1" dice="4" needs="7" at-most="yes" successes="1" text="Rifle company has the company bonus, needing 7 or less (quality 5, +2 entrenched)."/>
    </step>
    <step n="9" after="8" roll="assault-fire" team="d1" dice="1">
      <event type="roll" rule="gts.results" stage="assault-fire" round="1" team="d1" other="a1" dice="1" needs="6" at-most="yes" successes="1" text="Rifle company hits Own company, needing 6 or less (fire 4, +1 entrenched, +2 company bonus, -1 enemy's defence): S?, a check against suppression."/>
    </step>
    <step n="10" after="9" question="command-point" team="a1" chosen="spend">
      <event type="choice" rule="gts.command-point" stage="assault-fire" round="1" team="a1" text="ger chose “Spend a point”."/>
      <event type="change" rule="gts.command-point" stage="assault-fire" round="1" group="fj" field="command-points" value="1" text="ger spends a command point, and has 1 left."/>
      <event type="note" rule="gts.command-point" stage="assault-fire" round="1" team="a1" text="Own company passes its check without rolling."/>
    </step>
    <step n="11" after="10" roll="assault-fire" team="d1" dice="6">
      <event type="roll" rule="gts.results" stage="assault-fire" round="1" team="d1" other="a1" dice="6" needs="7" at-most="yes" successes="1" text="Rifle company hits Own company, needing 7 or less (assault 5, +1 entrenched, +2 company bonus, -1 enemy's defence): 1, a step lost."/>
      <event type="status" rule="gts.steps" stage="assault-fire" round="1" team="a1" status="step-loss" on="yes" quiet="yes" text="Own company has a step loss."/>
      <event type="change" rule="gts.steps" stage="assault-fire" round="1" team="a1" field="steps" value="1" text="Own company loses a step, and has one left."/>
      <event type="note" rule="gts.assault-fire" stage="assault-fire" round="1" text="The attackers fire."/>
    </step>
    <step n="12" after="11" roll="assault-fire" team="a1" dice="6">
      <event type="roll" rule="gts.fire" stage="assault-fire" round="1" team="a1" other="d1" dice="6" needs="0" at-most="yes" successes="0" text="Own company misses Rifle company, needing 0 or less (assault 4, -2 cohesion, -2 enemy entrenched, -3 city)."/>
    </step>
    <step n="13" after="12" roll="assault-fire" team="a1" dice="0">
      <event type="roll" rule="gts.results" stage="assault-fire" round="1" team="a1" other="d1" dice="0" needs="0" at-most="yes" successes="1" text="Own company hits Rifle company, needing 0 or less (assault 4, -2 cohesion, -2 enemy entrenched, -3 city): C, a cohesion hit."/>
      <event type="change" rule="gts.cohesion" stage="assault-fire" round="1" team="d1" field="cohesion-hits" value="1" text="Rifle company has 1 cohesion hit."/>
      <event type="note" rule="gts.retreat" stage="assault-fire" round="1" text="Whether defenders may flee before a second round has not been entered, and was left at no."/>
      <event type="stage" rule="gts.rounds" stage="tactic" round="2" text="Fire or charge"/>
    </step>
    <step n="14" after="13" question="tactic" group="fj" chosen="fire">
      <event type="choice" rule="gts.rounds" stage="tactic" round="2" group="fj" text="ger chose “Assault fire”."/>
      <event type="stage" rule="gts.assault-fire" stage="assault-fire" round="2" text="Assault fire"/>
      <event type="note" rule="gts.assault-fire" stage="assault-fire" round="2" text="The defenders fire."/>
    </step>
    <step n="15" after="14" roll="company" team="d1" dice="4">
      <event type="roll" rule="gts.company" stage="assault-fire" round="2" team="d1" dice="4" needs="7" at-most="yes" successes="1" text="Rifle company has the company bonus, needing 7 or less (quality 5, +2 entrenched)."/>
    </step>
    <step n="16" after="15" roll="assault-fire" team="d1" dice="3">
      <event type="roll" rule="gts.results" stage="assault-fire" round="2" team="d1" other="a1" dice="3" needs="6" at-most="yes" successes="1" text="Rifle company hits Own company, needing 6 or less (fire 4, -1 cohesion, +1 entrenched, +2 company bonus): S, suppression."/>
      <event type="note" rule="gts.suppression" stage="assault-fire" round="2" text="Whether a unit with two hits may swap suppression has not been entered, and was left at no."/>
      <event type="status" rule="gts.suppression" stage="assault-fire" round="2" team="a1" status="suppressed" on="yes" text="Own company is suppressed."/>
      <event type="stage" rule="gts.outcome" stage="outcome" round="2" text="Outcome"/>
      <event type="note" rule="gts.outcome" stage="outcome" round="2" group="fj" outcome="defender-wins" text="The assault on 25.04 is over, and the defenders hold it."/>
    </step>
  </history>
</scenario>
