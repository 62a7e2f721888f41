<rules>
  <!-- A battery is between 0 and 100 per cent. -->
  <rule>
    <id>battery</id>
    <formula>
      <forall var="a" in="reports">
        <bfunc name="batteryPlausible">
          <param pos="1" var="a"/>
        </bfunc>
      </forall>
    </formula>
  </rule>
  <!-- Bikes stay in the service area. -->
  <rule>
    <id>in_area</id>
    <formula>
      <forall var="a" in="reports">
        <bfunc name="inServiceArea">
          <param pos="1" var="a"/>
        </bfunc>
      </forall>
    </formula>
  </rule>
  <!-- A bike is never further from its last place than it could ride. -->
  <rule>
    <id>no_jumps</id>
    <formula>
      <forall var="a" in="reports">
        <forall var="b" in="reports">
          <implies>
            <and>
              <bfunc name="sameBike">
                <param pos="1" var="a"/>
                <param pos="2" var="b"/>
              </bfunc>
              <bfunc name="before">
                <param pos="1" var="a"/>
                <param pos="2" var="b"/>
              </bfunc>
            </and>
            <bfunc name="reachable">
              <param pos="1" var="a"/>
              <param pos="2" var="b"/>
            </bfunc>
          </implies>
        </forall>
      </forall>
    </formula>
  </rule>
  <!-- A bike that is docked was unlocked before. -->
  <rule>
    <id>unlocked_first</id>
    <formula>
      <forall var="d" in="docks">
        <exists var="u" in="unlocks">
          <bfunc name="sameBike">
            <param pos="1" var="u"/>
            <param pos="2" var="d"/>
          </bfunc>
        </exists>
      </forall>
    </formula>
  </rule>
  <!-- Two bikes are not docked in one slot at once. -->
  <rule>
    <id>one_per_slot</id>
    <formula>
      <forall var="a" in="docks">
        <forall var="b" in="docks">
          <implies>
            <and>
              <bfunc name="sameSlot">
                <param pos="1" var="a"/>
                <param pos="2" var="b"/>
              </bfunc>
              <bfunc name="before">
                <param pos="1" var="a"/>
                <param pos="2" var="b"/>
              </bfunc>
            </and>
            <bfunc name="sameBike">
              <param pos="1" var="a"/>
              <param pos="2" var="b"/>
            </bfunc>
          </implies>
        </forall>
      </forall>
    </formula>
  </rule>
</rules>
