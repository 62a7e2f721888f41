<rules>
  <!-- Every high-level requirement is covered or excused. -->
  <rule>
    <id>high_level_is_linked</id>
    <formula>
      <forall var="r" in="high_level">
        <bfunc name="isCoveredOrExcused"><param var="r"/></bfunc>
      </forall>
    </formula>
  </rule>
  <!-- No high-level requirement refines another item. -->
  <rule>
    <id>refines_upwards</id>
    <formula>
      <forall var="l" in="accepted">
        <implies>
          <bfunc name="isRefinement"><param var="l"/></bfunc>
          <not>
            <exists var="r" in="high_level">
              <bfunc name="startsAt">
                <param var="l"/><param var="r"/>
              </bfunc>
            </exists>
          </not>
        </implies>
      </forall>
    </formula>
  </rule>
  <!-- No two items of one cluster conflict, or were rejected as alike. -->
  <rule>
    <id>clusters_agree</id>
    <formula>
      <forall var="l" in="links">
        <implies>
          <bfunc name="keepsApart"><param var="l"/></bfunc>
          <bfunc name="joinsTwoClusters"><param var="l"/></bfunc>
        </implies>
      </forall>
    </formula>
  </rule>
  <!-- No decision is older than the texts that it is about. -->
  <rule>
    <id>decisions_are_current</id>
    <formula>
      <forall var="l" in="links">
        <bfunc name="isCurrent"><param var="l"/></bfunc>
      </forall>
    </formula>
  </rule>
</rules>
