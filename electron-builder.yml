appId: app.gearwright.desktop
copyright: Copyright © The Gearwright contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}

# The build bundles every dependency, so the built folder is the whole app.
directories:
  app: dist
  output: release
  buildResources: build/icons
files:
  - '**/*'
  - '!{cli.cjs,cli-*,licences,.stamps,node_modules}'
# The backend's thread reads these.
asarUnpack: starters/**
npmRebuild: false
publish: null

# Outside the archive, where a person can read them.
extraResources:
  - LICENSE
  - CREDITS.md
  - from: dist/licences
    to: licences
    filter: ['*', '!packages-in-cli.txt']

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

# Windows and macOS see only the last part of .blueprint.json, and the app must not claim every .json file.
win:
  target: nsis
  icon: build/icons/icon.ico
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  target:
    - target: dmg
      arch: [x64, arm64]
  # The oldest that this Electron runs on.
  minimumSystemVersion: '13.0'
  icon: build/icons/icon.icns
  category: public.app-category.role-playing-games

linux:
  target: [AppImage, deb, tar.gz]
  icon: build/icons
  category: Game;RolePlaying
  maintainer: The Gearwright contributors
  synopsis: Design and print invented devices for tabletop games
  syncDesktopName: true
  # Only the deb installs this. An AppImage or a tar.gz registers nothing with the desktop.
  fileAssociations:
    - ext: blueprint.json
      name: Gearwright library
      description: Gearwright library
      mimeType: application/x-gearwright-library
appImage:
  # The default is --no-sandbox. The AppImage's launcher still adds that where the system allows no sandbox.
  executableArgs: []
deb:
  # Paths, where the default would pass file: addresses.
  executableArgs: ['%F']
  fpm: [--depends=libgbm1, --depends=libasound2]

extraMetadata:
  # A deb must name a home page. The project has no site, so this is the installed folder.
  homepage: file:///opt/Gearwright/
