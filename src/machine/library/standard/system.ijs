NB. The console, scripts, the clock and the computer.

NB. Prints y.
echo =: 0 0 $ 1!:2&2
NB. The same as echo.
smoutput =: 0 0 $ 1!:2&2
NB. The same as echo.
tmoutput =: 0 0 $ 1!:2&2
NB. Prints y, or each of its boxes: a title and a message.
sminfo =: 0 0 $ 1!:2&2@>@boxopen
NB. Writes y to standard output, and adds no line feed.
stdout =: 1!:2&4
NB. Writes y to standard error, and adds no line feed.
stderr =: 1!:2&5
NB. All the rest of standard input. Its inverse is stdout.
stdin =: 1!:1@3: :. (1!:2&4)
NB. Ends the program, with the status y.
exit =: 2!:55

NB. Runs scripts or add-ons. A script is sought in the current folder, then beside the one that
NB. is loading it. Names that it assigns with =. end with it.
load =: 'native' !: 'load'
NB. As load, but leaves out what is loaded already.
require =: 'native' !: 'require'
NB. As load, and shows each sentence and result.
loadd =: 1 ('native' !: 'load') ]
NB. Runs the script y as if it were typed.
script =: 0!:0@fboxname
NB. As script, and shows each sentence and result.
scriptd =: 0!:1@fboxname
NB. The scripts that have been run, in columns.
scripts =: list@(4!:3)@(''"_)

NB. The seconds that the sentence y takes, as the mean of x runs.
timex =: 6!:2
NB. The seconds that the sentence y takes, and the bytes that it needs.
timespacex =: 6!:2 , 7!:2@]
NB. Waits for y millionths of a second.
usleep =: 0:@(6!:3)@(%&1e6)
NB. The value of the environment variable y, or 0.
getenv =: 2!:5

NB. The words of the command that started the program, each in a box.
ARGV =: , < 'jlite'
NB. The folder in which the command was found, as far as ARGV tells.
BINPATH =: (, '.' #~ 0 = #) }: 0 {:: fpathname jpathsep 0 {:: ARGV
NB. The version of J, and of jlite.
JVERSION =: 'Engine: ' , 9!:14 ''
NB. The operating system.
UNAME =: (IFWIN + 2 * fexist '/System/Library/CoreServices') {:: 'Linux' ; 'Win' ; 'Darwin'
NB. Whether this is Windows.
IFWIN =: 6 = 9!:12 ''
NB. Whether this is Linux, macOS or their like.
IFUNIX =: -. IFWIN
NB. Whether integers have 64 bits. They do.
IF64 =: 1
NB. Whether this is J's Qt window. It is not.
IFQT =: 0
NB. Whether this is J's web server. It is not.
IFJHS =: 0
NB. Whether this is J for iOS. It is not.
IFIOS =: 0
NB. Whether this is J for Android. It is not.
IFJA =: 0
NB. Whether this is J for .NET. It is not.
IFJNET =: 0
NB. Whether this is J for the Raspberry Pi. It is not.
IFRASPI =: 0
NB. Whether this is J for Windows CE. It is not.
IFWINCE =: 0
NB. Whether this is J under Wine. It is not.
IFWINE =: 0
NB. Whether this is J for Windows on ARM. It is not.
IFWA64 =: 0
NB. Whether this is a 32-bit J on 64-bit Windows. It is not.
IFWOW64 =: 0
NB. Whether the high byte of a number comes first in 3!:4. It does not.
IFBE =: 0
NB. The bytes in an integer.
SZI =: 8
NB. The columns and rows of the terminal, or 79 24 if output does not go to one.
wcsize =: {{ 2 {. (|. size_jlite_ '') , 79 24 }}

NB. The rows and columns of the terminal, or an empty list if output does not go to one.
size_jlite_ =: 'native' !: 'size'
NB. Takes the whole screen and the keyboard for 1, and gives them back for 0.
screen_jlite_ =: 'native' !: 'screen'
NB. Waits at most y seconds for a key, and gives its character or its name, or an empty list.
key_jlite_ =: 'native' !: 'key'

NB. Turns J's debugger off, for 0. jlite has none to turn on.
dbr =: 13!:0
NB. The same as dbr.
dbg =: 13!:0
NB. Whether the debugger is on, which it never is.
dbq =: 13!:17
NB. Signals the error y.
dbsig =: 13!:8
NB. The number of the last error.
dberr =: 13!:11
NB. The message of the last error.
dberm =: 13!:12
