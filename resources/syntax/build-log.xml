<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- No rule goes past the end of a line, so any line can be coloured without those before it. -->
<language name="TorchKiln Build Log" version="1" kateversion="5.62" section="Other" extensions="">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <RegExpr attribute="Step" column="0" String="^==&gt; .*"/>
        <RegExpr attribute="Command" column="0" String="^\$ .*"/>
        <RegExpr attribute="Progress" column="0" String="^\s*\[ *\d+(?:/\d+|%)\]" context="Job"/>
        <RegExpr attribute="Status" column="0" String="^\s*-- .*"/>
        <RegExpr attribute="Error" column="0" String="^\s*(?:FAILED:|CMake Error|ninja: build stopped|Traceback \(|make(?:\[\d+\])?: \*\*\*|ERROR:|fatal:|[\w.]*(?:Error|Exception):).*"/>
        <RegExpr attribute="Warning" column="0" String="^\s*(?:CMake (?:Deprecation )?Warning|WARNING:).*"/>
        <RegExpr attribute="Place" column="0" String="^\s*[^\s:]+:\d+(?::\d+)?:"/>
        <RegExpr attribute="Error" String="\b(?:(?:fatal |internal compiler )?error\s*:|undefined reference).*"/>
        <RegExpr attribute="Warning" String="\bwarning\s*:.*"/>
        <DetectIdentifier/>
      </context>
      <context name="Job" attribute="Text" lineEndContext="#pop">
        <RegExpr attribute="Text" String=".+"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Step" defStyleNum="dsFunction" bold="true"/>
      <itemData name="Command" defStyleNum="dsDataType"/>
      <itemData name="Progress" defStyleNum="dsOthers"/>
      <itemData name="Status" defStyleNum="dsComment"/>
      <itemData name="Place" defStyleNum="dsKeyword"/>
      <itemData name="Warning" defStyleNum="dsInformation"/>
      <itemData name="Error" defStyleNum="dsError" bold="true" underline="false"/>
    </itemDatas>
  </highlighting>
</language>
