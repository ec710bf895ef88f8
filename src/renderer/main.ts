import { createApp } from 'vue'
import { listen } from './api.ts'
import App from './App.vue'
import { loadAppearance } from './appearance.ts'
import { openDropped } from './composables/use-dropped-file.ts'
import { router } from './router.ts'
import './style.css'

listen((event) => {
  if (event.type === 'navigate') void router.push(event.path)
  if (event.type === 'fileOpened') openDropped(event.file)
})

const app = createApp(App).use(router)
// Waiting here spares the user a flash of the wrong language.
void Promise.all([loadAppearance(), router.isReady()]).then(() => app.mount('#app'))
