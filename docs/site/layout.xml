<doxygenlayout version="1.0">
  <navindex>
    <tab type="modules" visible="yes" title="API reference" intro="What is installed, and kept in every later release."/>
    <tab type="filelist" visible="yes" title="The model's source" intro="For reading. Only attest.hpp is installed: the rest may change."/>
  </navindex>
</doxygenlayout>
