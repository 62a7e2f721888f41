function __linkwright_cli_offers
    set -l begun (commandline -ct)
    linkwright-cli --complete (commandline -opc)[2..] "$begun"
end
complete -c linkwright-cli -n '__linkwright_cli_offers | string length -q' -f -a '(__linkwright_cli_offers)'
