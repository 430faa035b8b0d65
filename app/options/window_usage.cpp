#include "app/options/window_usage.h"

#include "app/options/general_options.h"
#include "app/options/method_options.h"
#include "app/options/reading_options.h"
#include "model/scene/pages.h"
#include "model/scene/samples.h"

namespace lacuna {

Usage windowUsage() {
    std::vector<Choice> samples;
    for (const Sample& sample : allSamples()) {
        samples.push_back({sample.name, {}, sample.title});
    }
    const OptionGroup window{
        "Window",
        {{"sample", "NAME", "A built-in table to open in place of a file", samples},
         {"page", "NAME", "The page to show", pageChoices()},
         {"user", "NAME", "The user to select"},
         {"item", "NAME", "The item to select, by id or title"},
         {"with", "NAME", "Pair this user with the selected one; or, if the method is item-based, this item"},
         {"export", "OUT", "Write the page's figure as .png, .pdf or .svg, and exit. Needs no display"},
         {"screenshot", "OUT.png", "Picture the whole window once its work is done, and exit"},
         {"size", "WIDTHxHEIGHT", "The size of the window, such as 1280x720"},
         {"theme", "NAME", "The colours", {{"light", {}, "Dark on light"}, {"dark", {}, "Light on dark"}}},
         {"present", {}, "Start full screen, in large type"},
         {"hide-names", {}, "Show stand-ins in place of people's names"},
         {"set", "KEY=VALUE",
          "Set one of a page's own switches, such as table/filled=false. May be repeated"}}};
    return {"lacuna",
            {"[FILE] [options]", "FILE [options] --page NAME --export OUT.{png,pdf,svg}",
             "FILE [options] --page NAME --screenshot OUT.png"},
            "Explore collaborative filtering on a table of ratings or a .lacuna workspace. With no file, "
            "the class sample opens.",
            {window, methodOptions(), readingOptions(), generalOptions()}};
}

} // namespace lacuna
