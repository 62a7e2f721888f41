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
  <!-- Accepted links, but for conflicts. -->
  <pattern>
    <id>accepted</id>
    <table>links</table>
    <matcher>
      <type>function</type>
      <functionName>holds</functionName>
    </matcher>
  </pattern>
</patterns>
