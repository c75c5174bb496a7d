NB. The circle functions by name. Angles are in radians, unless the name ends in d.

NB. Half a turn, in radians.
pi =: 1p1
NB. Radians from degrees.
rfd =: *&(1p1 % 180)
NB. Degrees from radians.
dfr =: *&(180 % 1p1)

NB. The sine.
sin =: 1&o.
NB. The cosine.
cos =: 2&o.
NB. The tangent.
tan =: 3&o.
NB. The sine of an angle in degrees.
sind =: sin@rfd
NB. The cosine of an angle in degrees.
cosd =: cos@rfd
NB. The tangent of an angle in degrees.
tand =: tan@rfd

NB. The angle whose sine is y.
arcsin =: _1&o.
NB. The angle whose cosine is y.
arccos =: _2&o.
NB. The angle whose tangent is y.
arctan =: _3&o.
NB. The angle of each complex number, above minus pi and up to pi.
atan2 =: 12&o.

NB. The hyperbolic sine.
sinh =: 5&o.
NB. The hyperbolic cosine.
cosh =: 6&o.
NB. The hyperbolic tangent.
tanh =: 7&o.
NB. The inverse of sinh.
arcsinh =: _5&o.
NB. The inverse of cosh.
arccosh =: _6&o.
NB. The inverse of tanh.
arctanh =: _7&o.
