<!-- The tables items and links are patterns too. -->
<patterns>
  <!-- The first of the two sets in Similarity. -->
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
