import { createRouter, createWebHashHistory } from 'vue-router'

// Pages load when they are first opened, so that the window starts quickly.
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', redirect: '/train' },
    { path: '/workspace', component: () => import('./views/WorkspaceView.vue') },

    { path: '/datasets', component: () => import('./views/DatasetsView.vue') },
    { path: '/datasets/:id', component: () => import('./views/DatasetView.vue') },

    { path: '/train', component: () => import('./views/TrainView.vue') },
    { path: '/runs', component: () => import('./views/RunsView.vue') },
    { path: '/runs/experiment/:id', component: () => import('./views/ExperimentView.vue') },
    { path: '/runs/run/:id', component: () => import('./views/RunView.vue') },

    { path: '/compare', component: () => import('./views/CompareView.vue') },

    { path: '/models', component: () => import('./views/ModelsView.vue') },
    { path: '/models/:imported(imported)?/:id(\\d+)', component: () => import('./views/ModelView.vue') },
  ],
})
