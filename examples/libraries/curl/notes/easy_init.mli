val curl_easy_init : unit -> Easy.t
