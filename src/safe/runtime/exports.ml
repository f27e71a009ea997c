exception {{error}} = {{Safe}}__runtime_.{{error}}
exception Unavailable = {{Safe}}__runtime_.Unavailable

type bigstring = {{Safe}}__runtime_.bigstring

module type CHOICES = {{Safe}}__support_.CHOICES
module type FLAGS = {{Safe}}__support_.FLAGS
