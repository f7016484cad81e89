#include "cli/output.h"
#include "io/store/preset_store.h"

bool command_laboratory(Request *request)
{
    const char *reference = request->save ? request->save : request->preset;
    const Label name = preset_short_name(reference ? reference : "");
    return output_check(request) && output_save_preset(request, &request->settings) &&
           output_laboratory(
               request, (Launch){.settings = &request->settings,
                                 .name = name.text,
                                 .doubtful_list = request->list_in_doubt ? request->list : NULL,
                                 .first_visit = !request->preset && request->operand_count == 0});
}
