<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-coppice-tree">
    <comment>Coppice plant</comment>
    <comment xml:lang="de">Coppice-Pflanze</comment>
    <comment xml:lang="ja">Coppice 植物</comment>
    <sub-class-of type="text/plain"/>
    <icon name="coppice"/>
    <glob pattern="*.tree"/>
  </mime-type>
  <mime-type type="application/x-coppice-forest">
    <comment>Coppice forest</comment>
    <comment xml:lang="de">Coppice-Wald</comment>
    <comment xml:lang="ja">Coppice 森</comment>
    <sub-class-of type="text/plain"/>
    <icon name="coppice"/>
    <glob pattern="*.forest"/>
  </mime-type>
  <mime-type type="application/x-coppice-props">
    <comment>Coppice rule cache</comment>
    <comment xml:lang="de">Coppice-Regelcache</comment>
    <comment xml:lang="ja">Coppice ルールキャッシュ</comment>
    <icon name="coppice"/>
    <magic><match type="string" offset="0" value="COPPROPS"/></magic>
  </mime-type>
</mime-info>
