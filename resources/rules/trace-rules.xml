<rules>
  <!-- Somebody has confirmed each node that is gone. -->
  <rule>
    <id>removal_is_confirmed</id>
    <formula>
      <forall var="n" in="removed_nodes">
        <bfunc name="isAccepted"><param var="n"/></bfunc>
      </forall>
    </formula>
  </rule>
  <!-- Somebody has looked at each doubtful pair. -->
  <rule>
    <id>doubt_is_settled</id>
    <formula>
      <forall var="n" in="paired_nodes">
        <or>
          <bfunc name="isConfident"><param var="n"/></bfunc>
          <bfunc name="isAccepted"><param var="n"/></bfunc>
        </or>
      </forall>
    </formula>
  </rule>
  <!-- No edge is lost between two nodes that are both still there. -->
  <rule>
    <id>edge_is_kept</id>
    <formula>
      <forall var="e" in="removed_edges">
        <not>
          <and>
            <exists var="s" in="paired_nodes">
              <bfunc name="startsAt">
                <param var="e"/><param var="s"/>
              </bfunc>
            </exists>
            <exists var="t" in="paired_nodes">
              <bfunc name="endsAt">
                <param var="e"/><param var="t"/>
              </bfunc>
            </exists>
          </and>
        </not>
      </forall>
    </formula>
  </rule>
</rules>
