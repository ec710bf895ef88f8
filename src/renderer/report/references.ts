/** By the words that cite each in English text. */
const WORKS = {
  Holm: 'Holm, S. (1979). A simple sequentially rejective multiple test procedure. Scandinavian Journal of Statistics 6(2), 65–70.',
  'Huang et al.':
    'Huang, G.-B., Zhu, Q.-Y. and Siew, C.-K. (2006). Extreme learning machine: theory and applications. Neurocomputing 70, 489–501.',
  'Mirjalili and Lewis':
    'Mirjalili, S. and Lewis, A. (2016). The Whale Optimization Algorithm. Advances in Engineering Software 95, 51–67.',
  'Mirjalili et al.':
    'Mirjalili, S., Mirjalili, S. M. and Lewis, A. (2014). Grey Wolf Optimizer. Advances in Engineering Software 69, 46–61.',
  'Nadeau-Bengio':
    'Nadeau, C. and Bengio, Y. (2003). Inference for the generalization error. Machine Learning 52, 239–281.',
  'Nadimi-Shahraki':
    'Nadimi-Shahraki, M. H., Taghian, S. and Mirjalili, S. (2021). An improved grey wolf optimizer for solving engineering problems. Expert Systems with Applications 166, 113917.',
  'Shi and Eberhart':
    'Shi, Y. and Eberhart, R. (1998). A modified particle swarm optimizer. IEEE International Conference on Evolutionary Computation, 69–73.',
  'Storn and Price':
    'Storn, R. and Price, K. (1997). Differential evolution: a simple and efficient heuristic for global optimization over continuous spaces. Journal of Global Optimization 11(4), 341–359.',
  Taylor:
    'Taylor, K. E. (2001). Summarizing multiple aspects of model performance in a single diagram. Journal of Geophysical Research 106(D7), 7183–7192.',
  Wilcoxon:
    'Wilcoxon, F. (1945). Individual comparisons by ranking methods. Biometrics Bulletin 1(6), 80–83.',
  'Xue and Shen':
    'Xue, J. and Shen, B. (2020). A novel swarm intelligence optimization approach: sparrow search algorithm. Systems Science & Control Engineering 8(1), 22–34.',
}

export function citedIn(englishText: string): string[] {
  return Object.entries(WORKS).flatMap(([citation, work]) => (englishText.includes(citation) ? work : []))
}
