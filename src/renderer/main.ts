import { createApp } from 'vue'
import App from './App.vue'
import { loadAppearance } from './appearance.ts'
import { router } from './router.ts'
import './style.css'

const app = createApp(App).use(router)
// Waiting here spares the user a flash of the wrong language.
void Promise.all([loadAppearance(), router.isReady()]).then(() => app.mount('#app'))
