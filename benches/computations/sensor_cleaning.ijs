NB. Fills gaps in a sensor trace, removes spikes with a running median and finds the alarm episodes.
scramble =: {{ 1000003 | (y * 7919) + 999983 | *: y + x }}
time =: i. 200000
noise =: 5021 scramble time
trace =: (| 700 - 1400 | time) + (41 | noise) + 900 * 0 = 97 | noise
trace =: _1 (I. 0 = 23 | noise)} trace
fill =: {~ [: >./\ i.@# * 0&<:
median =: 2 { /:~
work =: 3 : 0
  filled =. fill trace
  smooth =. 5 median\ filled
  spikes =. 200 < | smooth - 2 }. _2 }. filled
  level =. 25 +/\ smooth
  NB. Two thresholds keep the alarm from flickering.
  signal =. (level > 15000) - level < 12000
  alarm =. 1 = signal {~ >./\ (i. # signal) * | signal
  lengths =. (2 </\ 0 , alarm) +/;.1 alarm
  (+/ smooth) , (+/ spikes) , (# lengths) , (>./ lengths) , +/ lengths
)
