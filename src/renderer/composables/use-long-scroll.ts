import { useEventListener } from '@vueuse/core'
import { computed, shallowRef, type Ref } from 'vue'

/** A browser cuts an element off at about 33 million device pixels, so this holds at four times the density. */
const TALLEST = 8_000_000

export interface LongScroll {
  /** How far down the content is, in its own pixels. */
  top: Readonly<Ref<number>>
  /** The height that the scrolled element is to be given. */
  trackHeight: Readonly<Ref<number>>
  scrollTo(top: number): void
}

/**
 * Scrolls content of any height. Past what a browser can lay out, the scroll bar covers it to scale, while the
 * wheel and the keys still move by their usual steps, so that every line can be reached.
 */
export function useLongScroll(
  scroller: Readonly<Ref<HTMLElement | null>>,
  sizes: () => { content: number; view: number; line: number },
): LongScroll {
  const top = shallowRef(0)
  const trackHeight = computed(() => Math.min(sizes().content, TALLEST))
  const isScaled = (): boolean => sizes().content > TALLEST
  const scale = (): number => (isScaled() ? (sizes().content - sizes().view) / (TALLEST - sizes().view) : 1)
  let ownScrollTop: number | undefined

  function scrollTo(wanted: number): void {
    if (!scroller.value) return
    top.value = Math.max(0, Math.min(wanted, sizes().content - sizes().view))
    scroller.value.scrollTop = top.value / scale()
    ownScrollTop = scroller.value.scrollTop
  }

  useEventListener(scroller, 'scroll', () => {
    const scrollTop = scroller.value?.scrollTop ?? 0
    if (scrollTop !== ownScrollTop) top.value = scrollTop * scale()
    ownScrollTop = scrollTop
  })

  useEventListener(
    scroller,
    'wheel',
    (event) => {
      if (!isScaled() || event.shiftKey || event.ctrlKey) return
      event.preventDefault()
      scroller.value?.scrollBy(event.deltaX, 0)
      scrollTo(top.value + event.deltaY)
    },
    { passive: false },
  )

  useEventListener(scroller, 'keydown', (event) => {
    const { content, view, line } = sizes()
    const page = view - 3 * line
    const steps = {
      ArrowDown: line,
      ArrowUp: -line,
      PageDown: page,
      PageUp: -page,
      End: content,
      Home: -content,
    }
    if (event.target !== scroller.value || !Object.hasOwn(steps, event.key)) return
    event.preventDefault()
    scrollTo(top.value + steps[event.key as keyof typeof steps])
  })

  return { top, trackHeight, scrollTo }
}
