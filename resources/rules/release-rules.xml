<rules>
  <!-- No concept loses its last parent. -->
  <rule>
    <id>keeps_a_parent</id>
    <formula>
      <forall var="c" in="staying">
        <implies>
          <exists var="lost" in="lost_parents">
            <bfunc name="belongsTo">
              <param var="lost"/><param var="c"/>
            </bfunc>
          </exists>
          <exists var="p" in="parents">
            <bfunc name="belongsTo">
              <param var="p"/><param var="c"/>
            </bfunc>
          </exists>
        </implies>
      </forall>
    </formula>
  </rule>
  <!-- Somebody has accepted each change that takes a parent away. -->
  <rule>
    <id>lost_parent_is_accepted</id>
    <formula>
      <forall var="c" in="staying">
        <implies>
          <exists var="lost" in="lost_parents">
            <bfunc name="belongsTo">
              <param var="lost"/><param var="c"/>
            </bfunc>
          </exists>
          <bfunc name="isAccepted"><param var="c"/></bfunc>
        </implies>
      </forall>
    </formula>
  </rule>
  <!-- No active row points to an inactive concept. -->
  <rule>
    <id>destination_is_active</id>
    <formula>
      <forall var="r" in="relationships">
        <implies>
          <bfunc name="isActive"><param var="r"/></bfunc>
          <bfunc name="hasActiveDestination"><param var="r"/></bfunc>
        </implies>
      </forall>
    </formula>
  </rule>
  <!-- No two concepts are each other's parent, and none is its own. -->
  <rule>
    <id>no_mutual_parents</id>
    <formula>
      <forall var="a" in="parents">
        <not>
          <exists var="b" in="parents">
            <bfunc name="isReverseOf">
              <param var="a"/><param var="b"/>
            </bfunc>
          </exists>
        </not>
      </forall>
    </formula>
  </rule>
</rules>
