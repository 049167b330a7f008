#include "app/cli/usage.h"

#include "core/base/text.h"

#include <algorithm>

namespace coppice::cli {
namespace {

std::string asTroff(const std::string& text) {
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char letter : text) {
        escaped += letter == '-' ? "\\-" : (letter == '\\' ? "\\e" : std::string(1, letter));
    }
    return escaped;
}

std::string troffOf(const OptionUsage& option) {
    return fill(".TP\n\\fB%1\\fR%2\\fI%3\\fR\n%4\n", {asTroff(join(option.flags)), option.flags.empty() ? "" : " ",
                                                      asTroff(option.value), asTroff(option.help)});
}

/// Calls `visit` with each command that runs, and with all the words that name it.
template <class Visit>
void forEachCommand(const Usage& parent, const std::string& words, const Visit& visit) {
    for (const Usage& command : parent.commands) {
        visit(command, words + command.name);
        forEachCommand(command, words + command.name + ' ', visit);
    }
}

std::string completionCase(const Usage& command, const std::string& words) {
    std::vector<std::string> commands(command.commands.size());
    std::ranges::transform(command.commands, commands.begin(), &Usage::name);
    std::vector<std::string> flags;
    for (const OptionUsage& option : command.options) {
        flags.insert(flags.end(), option.flags.begin(), option.flags.end());
    }
    return fill("        '%1'*) commands='%2' flags='%3' ;;\n", {words, join(commands, " "), join(flags, " ")});
}

} // namespace

std::string manualPageOf(const Usage& program) {
    std::string page =
        fill(".TH COPPICE 1 \"\" \"Coppice %1\"\n.SH NAME\ncoppice \\- %2\n.SH SYNOPSIS\n"
             ".B coppice\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR] [\\fIFILE\\fR]\n.SH DESCRIPTION\n%3\n"
             ".SH OPTIONS\nCommands take these too, but for the version. One that would change nothing is refused.\n",
             {COPPICE_VERSION, asTroff(program.help), asTroff(program.footer)});
    for (const OptionUsage& option : program.options) {
        page += option.flags.empty() ? "" : troffOf(option);
    }
    page += ".SH COMMANDS\n";
    forEachCommand(program, "", [&](const Usage& command, const std::string& words) {
        page += fill(".SS coppice %1\n%2\n", {words, asTroff(command.help)});
        for (const OptionUsage& option : command.options) {
            page += std::ranges::count(program.options, option) > 0 ? "" : troffOf(option);
        }
    });
    return page + ".SH SEE ALSO\nThe manual, under Help in the editor.\n";
}

std::string bashCompletionOf(const Usage& program) {
    std::string cases = completionCase(program, "");
    // The longest words come first, since the first pattern that fits wins.
    forEachCommand(program, "", [&](const Usage& command, const std::string& words) {
        cases.insert(0, completionCase(command, words + ' '));
    });
    return fill(R"bash(# Bash completion for Coppice, written by `coppice reference --format bash`.
_coppice() {
    local word=${COMP_WORDS[COMP_CWORD]} commands flags presets=
    case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
%1    esac
    if [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$word")
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} != -* ]]; then
        [[ -n $commands ]] || presets=$("$1" presets --json 2>/dev/null | sed -n 's/.*"name": *"\([[:alnum:]_-]*\)".*/\1/p')
        mapfile -t COMPREPLY < <(compgen -W "$commands $presets" -- "$word")
    fi
}
complete -o default -F _coppice coppice
)bash",
                {cases});
}

} // namespace coppice::cli
