NB. Heat spreading over a plate with wrapped edges and fixed hot spots
side =: 500
hot =: 0 = (side , side) ?.@$ 400
around =: 1&|. + _1&|. + 1&|."1 + _1&|."1
step =: 3 : '(100 * hot) >. 0.999 * y + 0.2 * (around y) - 4 * y'
work =: 3 : 0
  plate =. , step^:180 ] 100.0 * hot
  <. (0.01 * +/ plate) , (100 * <./ plate) , +/ plate > 50
)
