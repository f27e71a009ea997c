let curl_easy_init () =
  let easy = curl_easy_init () in
  disable_signals easy;
  easy
