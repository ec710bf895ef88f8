// Runs a script on Electron's own Node, which is the product's runtime and reads TypeScript as it is.
import { asNode, findElectron, handOver } from '../bin/electron.js'

handOver(asNode(findElectron()), process.argv.slice(2))
