# The user-defined columns that commonly identify a frame in the files of supervision's sinks, in order of preference.
# Names are compared in lower case, without spaces, underscores and hyphens. `--frame-column` names any other.

# An image file identifies a frame. Any other file, such as a video, needs a frame column too.
file: [filename, file, filepath, imagename, imagepath, imagefile, image]
# Each of these has its own sequence of frames.
source: [source, sourceid, video, videoid, videoname, videopath, camera, cameraid, stream, streamid]
frame: [imageid, frameindex, frameidx, framenumber, framenum, frameno, frameid, frame]
