#pragma once

#include "model/scene/pages.h"
#include "views/page/page.h"

namespace lacuna {

Page* makePage(PageId page, Background& background);

} // namespace lacuna
