import manifest from '../../package.json' with { type: 'json' }

export const APP_NAME = manifest.productName
export const APP_VERSION = manifest.version
