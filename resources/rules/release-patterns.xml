<!-- The tables concepts and relationships are patterns too. -->
<patterns>
  <!-- Concepts that are not known to be inactive. -->
  <pattern>
    <id>staying</id>
    <table>concepts</table>
    <matcher>
      <type>function</type>
      <functionName>stays</functionName>
    </matcher>
  </pattern>
  <!-- The is-a rows of the new release. -->
  <pattern>
    <id>parents</id>
    <table>relationships</table>
    <matcher>
      <type>function</type>
      <functionName>isParent</functionName>
    </matcher>
  </pattern>
  <!-- The is-a rows that it inactivates. -->
  <pattern>
    <id>lost_parents</id>
    <table>relationships</table>
    <matcher>
      <type>function</type>
      <functionName>isLostParent</functionName>
    </matcher>
  </pattern>
</patterns>
