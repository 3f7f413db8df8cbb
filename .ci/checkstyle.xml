<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileTabCharacter"/>
  <module name="NewlineAtEndOfFile"/>
  <module name="LineLength">
    <property name="max" value="120"/>
  </module>
  <module name="RegexpSingleline">
    <property name="format" value="\s$"/>
    <property name="message" value="The line ends in a blank."/>
  </module>
  <module name="TreeWalker">
    <!-- Likely faults -->
    <module name="CovariantEquals"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="MissingSwitchDefault"/>
    <module name="StringLiteralEquality"/>
    <!-- Plain code -->
    <module name="HideUtilityClassConstructor"/>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="MultipleVariableDeclarations"/>
    <module name="NeedBraces"/>
    <module name="OneStatementPerLine"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="DescendantToken">
      <property name="tokens" value="QUESTION"/>
      <property name="limitedTokens" value="QUESTION"/>
      <property name="minimumDepth" value="1"/>
      <property name="maximumDepth" value="1"/>
      <property name="maximumNumber" value="0"/>
      <property name="maximumMessage" value="Write a chain of conditional expressions as if statements."/>
    </module>
    <!-- Imports and names -->
    <module name="AvoidStarImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="TypeName"/>
    <!-- Layout -->
    <module name="LeftCurly"/>
    <module name="ModifierOrder"/>
    <module name="RightCurly"/>
    <module name="WhitespaceAfter"/>
  </module>
</module>
