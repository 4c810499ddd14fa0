# Writes survival.txt: synthetic trials, and what R's survival package makes of them.
# Run it from this folder: Rscript survival.R
library(survival)
set.seed(1)

line <- function(...) cat(..., "\n", sep = c(rep(" ", length(c(...)) - 1), ""))

# Each subject has the earliest of an event, a competing event and a loss, on one of so many days.
trial <- function(name, sizes, hazards, days, reference) {
  arm <- rep(seq_along(sizes) - 1, sizes)
  n <- length(arm)
  times <- cbind(runif(n, 0, 2), rexp(n, hazards[arm + 1]), rexp(n, 0.4))
  status <- max.col(-times) - 1
  day <- floor(apply(times, 1, min) * days / 2)

  line("trial", name, reference)
  cox <- coxph(Surv(day, status == 1) ~ relevel(factor(arm), reference + 1), ties = "efron", eps = 1e-11)
  ratios <- summary(cox)$conf.int[, c(1, 3, 4), drop = FALSE]
  line("ratios", t(ratios))
  line("log_rank", survdiff(Surv(day, status == 1) ~ arm)$chisq)
  for (i in unique(arm)) {
    own <- data.frame(day, status)[arm == i, ]
    counts <- aggregate(list(n = own$day), own, length)
    line("arm", t(counts))
    on <- unique(floor(max(own$day) * c(0, 0.3, 0.7)))
    km <- summary(survfit(Surv(day, status == 1) ~ 1, own), times = on)
    aj <- summary(survfit(Surv(day, factor(status, 0:2)) ~ 1, own), times = on)
    line("curve", rbind(on, km$n.risk, km$surv, km$lower, km$upper, aj$pstate[, 2]))
  }
}

options(digits = 10)
sink("survival.txt")
trial("few_ties", c(60, 50), c(1, 2), 3000, 0)
trial("heavy_ties", c(3000, 2000, 1000), c(1, 0.5, 3), 4, 1)
trial("twenty_arms", 40 + 5 * (1:20), exp(seq(-1, 1, length.out = 20)), 12, 7)
trial("far_apart", c(2000, 10), c(0.05, 20), 60, 0)
sink()
