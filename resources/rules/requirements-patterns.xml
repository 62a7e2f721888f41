<!-- The tables items and links are patterns too. -->
<patterns>
  <!-- Functions says which levels are high. -->
  <pattern>
    <id>high_level</id>
    <table>items</table>
    <matcher>
      <type>function</type>
      <functionName>isHighLevel</functionName>
    </matcher>
  </pattern>
  <!-- The links that hold. -->
  <pattern>
    <id>accepted</id>
    <table>links</table>
    <matcher>
      <type>function</type>
      <functionName>isAccepted</functionName>
    </matcher>
  </pattern>
</patterns>
