NB. Numbers from the command line, for the other scripts to load.

NB. The number that the word y spells, or _ if it spells none.
number =: {{ {. (_ ". y #~ *./ y e. '0123456789.-') , _ }}

NB. The numbers that were typed after the script's name, or else the defaults y.
NB. If the verb u does not approve of them, prints the usage x and stops.
arguments =: {{
  typed =. number@> 2 }. ARGV
  values =. typed , (# typed) }. , y
  if. (values =&# y) *. *./ _ > | values do.
    if. u values do. ($ y) $ values return. end.
  end.
  stderr 'usage: ' , x , LF
  exit 2
}}
